import { html, type TemplateResult } from 'lit';
import { fingerprint } from '../../core/hash.js';
import type { Options } from '../../core/identity.js';
import type { Origin } from '../../core/match.js';
import type { Action, Panels } from '../../shell/index.js';
import type { Ending } from '../../shell/late.js';
import { renderHelp } from '../dialogs/help.js';
import { messages as dialogMessages } from '../dialogs/messages.js';
import { showMeAction } from '../dialogs/panels.js';
import { marblesDialogStyles } from '../dialogs/styles.js';
import type { TileSet } from '../formats/levelset.js';
import { MarblesGame } from '../game.js';
import type { MarblesConfig } from '../rules/types.js';
import type { MarblesView } from '../view/model.js';
import type { StoredDraft } from './desk.js';
import { chapterOf, numberOf, puzzleOf, STARTER, type Draft } from './draft.js';
import { firstDraft } from './files.js';
import { editorIcons } from './icons.js';
import { messages } from './messages.js';
import type { Workshop } from './model.js';
import { fatalProblemOf } from './problems.js';

/** Trying the editor's level: a game in Training, which counts for nothing. */
export class TrialGame extends MarblesGame {
  override readonly hasOccasions = false;
  readonly #words = this.context.translator(messages);
  readonly #workshop: Workshop;
  #draft!: Draft;

  constructor(context: MarblesView['context'], workshop: Workshop) {
    super(context);
    this.#workshop = workshop;
  }

  override get title(): string {
    return this.#words('title');
  }

  override get fixed(): Options {
    return { trial: this.#workshop.src };
  }

  get tileSet(): TileSet {
    return chapterOf(this.#draft).tileSet;
  }

  override get actions(): Action[] {
    const back: Action = {
      id: 'edit',
      label: this.#words('backToEditor'),
      icon: editorIcons.edit,
      keys: ['t'],
      place: 'toolbar',
      anytime: true,
      run: () => this.#goBack(),
    };
    return [back, ...super.actions];
  }

  override async prepare(): Promise<void> {
    const { context } = this;
    const { draftName, attributes } = this.#workshop;
    const stored = await context.store.read<StoredDraft>(draftName);
    this.#draft = stored?.draft ?? (await firstDraft(context, attributes));
  }

  config(): MarblesConfig {
    const puzzle = puzzleOf(this.#draft);
    return {
      level: numberOf(this.#draft),
      difficulty: 'training',
      puzzle: fatalProblemOf(puzzle) ? STARTER : puzzle,
    };
  }

  override outdates({ config }: Origin<MarblesConfig>): boolean {
    return fingerprint(config) !== fingerprint(this.config());
  }

  /** The author's own solution settles a level that is too hard for the solver. */
  override counted(): void {
    const { origin, moves } = this.context.match;
    const solution = moves.filter((move) => move.type === 'push');
    this.#workshop.notebook.add(origin.config.puzzle!, { solution, moves: solution.length });
  }

  async loadPanels(): Promise<Panels> {
    return {
      styles: [marblesDialogStyles],
      help: () => renderHelp(this),
      menu: () => [showMeAction(this)],
      ending: () => this.#ending(),
    };
  }

  protected renderLevel(): TemplateResult {
    return html`<div class="level"><b>${this.text('level', { level: this.state.level })}</b></div>`;
  }

  #ending(): Ending {
    const { level, moves, timed } = this.state;
    return {
      title: this.context.translator(dialogMessages)('solvedTitle', { level }),
      figures: [
        [this.text('moves'), moves],
        [this.#words(timed ? 'limitSeconds' : 'limitMoves'), puzzleOf(this.#draft).limit],
      ],
      next: { label: this.#words('backToEditor'), run: () => this.#goBack() },
    };
  }

  #goBack(): void {
    void this.context.start();
    this.#workshop.setTrying(false);
  }
}

import { html, type TemplateResult } from 'lit';
import type { Action } from '../shell/actions.js';
import { hintAction, pauseAction, startAfterAsking } from '../shell/common-actions.js';
import type { Panels } from '../shell/dialogs/panels.js';
import { Game, type Change, type ConfigRequest, type Effects } from '../shell/game.js';
import { undo, undoAction } from '../shell/undo.js';
import { icons } from '../shell/view/icons.js';
import { Campaign } from './campaign/campaign.js';
import type { LevelEntry } from './campaign/level-source.js';
import type { MarblesBoard } from './element.js';
import type { TileSet } from './formats/levelset.js';
import { messages } from './messages.js';
import { puzzleRules } from './rules/puzzle-rules.js';
import type { Difficulty, MarblesConfig, MarblesMove, MarblesState } from './rules/types.js';
import { renderBoard } from './view/board.js';
import { Controls } from './view/controls.js';
import { renderPanel } from './view/panel.js';
import { styles } from './view/styles.js';
import { renderGrain } from './view/tiles.js';

export interface MarblesSettings {
  difficulty: Difficulty;
  /** `chapter` leaves the choice to the levelset. */
  tileSet: TileSet | 'chapter';
  dimming: boolean;
}

type MarblesDialog = 'levelsDialog' | 'profilesDialog' | 'levelsetsDialog';

export class MarblesGame extends Game<MarblesConfig, MarblesState, MarblesMove, MarblesSettings> {
  declare readonly element: MarblesBoard;
  readonly rules = puzzleRules;
  readonly styles = styles;
  readonly text = this.shell.translator(messages);
  readonly controls = new Controls(this);
  campaign!: Campaign;
  /** The level that the host has fixed, if the set has it. */
  fixedLevel: number | undefined;

  override get goal(): string {
    return (this.entry && this.campaign.source.lesson?.(this.state.level)) || this.text('goal');
  }

  get slot(): unknown {
    const { source, profileName } = this.campaign;
    return [source.id, profileName.toLowerCase(), this.fixedLevel, this.element.difficulty];
  }

  get defaults(): MarblesSettings {
    return { difficulty: 'normal', tileSet: 'chapter', dimming: true };
  }

  /** The current level's place in the set. A record, a link or the day may bring one from elsewhere. */
  get entry(): LevelEntry | undefined {
    const { practice, day, config } = this.shell.session.origin;
    return practice && !day
      ? undefined
      : this.campaign.levels[(config as MarblesConfig).level! - 1];
  }

  /** Whether the player picks the levels. */
  get roams(): boolean {
    return !this.fixedLevel && !this.shell.occasion;
  }

  get tileSet(): TileSet {
    const { tileSet } = this.settings;
    return tileSet === 'chapter' ? (this.entry?.chapter.tileSet ?? 'stone') : tileSet;
  }

  override get timed(): boolean {
    return this.state.timed && this.state.allowance !== null;
  }

  get actions(): Action[] {
    const { shell, text } = this;
    const restart: Action = {
      id: 'restart',
      label: text('restart'),
      icon: icons.restart,
      keys: ['r'],
      place: 'toolbar',
      anytime: true,
      run: () => void startAfterAsking(shell),
    };
    const hint = hintAction(text('hint'), this.state.outcome !== 'playing', () =>
      this.help('hint'),
    );
    return [undoAction(shell, [' ']), restart, hint, pauseAction(shell), ...this.controls.actions];
  }

  override async prepare(): Promise<void> {
    const { level, daily } = this.element;
    this.campaign = await Campaign.open(this.shell, this.element, !!(level || daily));
    const { length } = this.campaign.levels;
    if (level && level > length) {
      this.element.optionChanged(
        false,
        `level="${level}" is ignored. The set has ${length} levels.`,
      );
    } else {
      this.fixedLevel = level;
    }
  }

  config(request: ConfigRequest): MarblesConfig | Promise<MarblesConfig> {
    if (request.day || request.shared) {
      return import('./campaign/occasion-config.js').then((late) =>
        late.occasionConfig(this, request),
      );
    }
    const current = this.shell.session && this.entry?.level;
    return this.configFor(this.fixedLevel ?? current ?? this.campaign.nextOpen() ?? 1);
  }

  configFor(
    level: number,
    wished = this.settings.difficulty,
  ): MarblesConfig | Promise<MarblesConfig> {
    const difficulty = this.element.difficulty ?? wished;
    const puzzle = this.campaign.source.puzzle(level);
    return puzzle instanceof Promise
      ? puzzle.then((loaded) => ({ level, difficulty, puzzle: loaded }))
      : { level, difficulty, puzzle };
  }

  render(): TemplateResult {
    return html`<div class="marbles" data-tiles=${this.tileSet}>
      ${renderGrain(this.tileSet)}${renderPanel(this)}${renderBoard(this)}
    </div>`;
  }

  override reset(): void {
    this.controls.reset();
  }

  override changed(change: Change<MarblesState, MarblesMove>): void {
    this.controls.follow(change);
  }

  override undo(): boolean {
    return undo(this.shell);
  }

  override scoreReason(): string {
    return 'level-solved';
  }

  help(kind: 'hint' | 'showMe'): void {
    void this.shell.attempt(async () => (await import('./hints/helper.js')).help(this, kind));
  }

  showDialog(name: MarblesDialog): void {
    void this.shell.showDialog(async () => (await import('./dialogs/index.js'))[name](this));
  }

  override async loadFullRules(): Promise<typeof puzzleRules> {
    return (await import('./rules/index.js')).marbles;
  }

  async loadPanels(): Promise<Panels<MarblesState>> {
    return (await import('./dialogs/index.js')).panels(this);
  }

  async loadEffects(): Promise<Effects<MarblesState, MarblesMove>> {
    return new (await import('./view/effects.js')).MarblesEffects(this);
  }
}

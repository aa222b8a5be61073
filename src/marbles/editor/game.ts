import { html, type TemplateResult } from 'lit';
import { fingerprint } from '../../core/hash.js';
import type { Action } from '../../shell/actions.js';
import type { Panels } from '../../shell/dialogs/panels.js';
import { dialogStyles } from '../../shell/dialogs/styles.js';
import { watchFileDrops } from '../../shell/file-drop.js';
import { icons } from '../../shell/view/icons.js';
import { messages as dialogMessages } from '../dialogs/messages.js';
import type { TileSet } from '../formats/levelset.js';
import { MarblesGame } from '../game.js';
import { kindOf } from '../rules/tiles.js';
import type { MarblesConfig, MarblesState } from '../rules/types.js';
import { nameOf } from '../view/board.js';
import { chaptersDialog } from './chapters-dialog.js';
import { Desk } from './desk.js';
import { chapterOf, numberOf, puzzleOf, STARTER, type Part } from './draft.js';
import { Easel } from './easel.js';
import { fileDialog } from './file-dialog.js';
import { firstDraft, openFile } from './files.js';
import { editorIcons } from './icons.js';
import { LimitFinder } from './limit-finder.js';
import { messages } from './messages.js';
import { fatalProblemOf, problemsOf } from './problems.js';
import { editorStyles } from './styles.js';
import { renderEditor } from './view.js';

/** The editor. Trying a level plays it as a game in Training, which counts for nothing. */
export class EditorGame extends MarblesGame {
  /** The editor has no start, daily game or statistics. */
  override readonly isMenu = true;
  readonly words = this.shell.translator(messages);
  readonly easels = { map: new Easel(this, 'map'), figure: new Easel(this, 'figure') };
  readonly limitFinder = new LimitFinder(this);
  desk!: Desk;
  brush = 'b';
  #isTrying = false;

  /** A trial with moves in it goes on after a reload. */
  get isEditing(): boolean {
    return !this.#isTrying && !this.shell.session.moves.length;
  }

  get problems(): string[] {
    return problemsOf(puzzleOf(this.desk.draft)).map(({ key, values }) => this.words(key, values));
  }

  override get title(): string {
    return this.words('title');
  }

  override get goal(): string {
    return this.isEditing ? (this.problems[0] ?? this.words('goal')) : super.goal;
  }

  override get slot(): unknown {
    return this.#draftName;
  }

  override get entry(): undefined {
    return undefined;
  }

  override get roams(): boolean {
    return false;
  }

  override get tileSet(): TileSet {
    return chapterOf(this.desk.draft).tileSet;
  }

  override get actions(): Action[] {
    const { shell, desk, words } = this;
    const tool = (
      id: string,
      label: string,
      icon: string,
      run: () => void,
      enabled = true,
    ): Action => ({
      id,
      label,
      icon,
      run,
      place: 'toolbar',
      disabled: !enabled,
    });
    if (!this.isEditing) {
      const back = tool('edit', words('backToEditor'), editorIcons.edit, () => this.#try(false));
      return [{ ...back, keys: ['t'], anytime: true }, ...super.actions];
    }
    const isPlayable = !fatalProblemOf(puzzleOf(desk.draft));
    return [
      tool('undo-edit', shell.text('undo'), icons.undo, () => desk.undo(), desk.canUndo),
      tool('redo-edit', words('redo'), editorIcons.redo, () => desk.redo(), desk.canRedo),
      {
        ...tool('try', words('tryLevel'), icons.play, () => this.#try(true), isPlayable),
        keys: ['t'],
      },
      tool(
        'file',
        words('file'),
        editorIcons.file,
        () => void shell.showDialog(async () => fileDialog(this)),
      ),
    ];
  }

  /** Each `src` has a draft of its own. */
  get #draftName(): string {
    return `draft-${fingerprint(this.element.src?.split('?')[0] ?? '')}`;
  }

  override async prepare(): Promise<void> {
    const { shell, limitFinder } = this;
    shell.addStyles(dialogStyles, editorStyles);
    this.desk = await Desk.open(shell.store, this.#draftName, () => firstDraft(this), {
      changed() {
        limitFinder.cancel();
        shell.status = '';
        shell.requestUpdate();
      },
      overtaken: () => shell.say(this.words('otherTab')),
    });
  }

  override config(): MarblesConfig {
    const { draft } = this.desk;
    const puzzle = fatalProblemOf(puzzleOf(draft)) ? STARTER : puzzleOf(draft);
    return { level: numberOf(draft), difficulty: 'training', puzzle };
  }

  override connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => this.limitFinder.cancel());
    watchFileDrops(this.element, signal, ([file]) => {
      void this.shell.attempt(() => openFile(this, file));
    });
    // The shell leaves keys with Ctrl to the browser.
    this.shell.root.addEventListener('keydown', (event) => this.#shortcut(event as KeyboardEvent), {
      signal,
      capture: true,
    });
  }

  override reset(): void {
    this.#isTrying ||= this.shell.session.moves.length > 0;
    super.reset();
  }

  override render(): TemplateResult {
    return this.isEditing ? renderEditor(this) : super.render();
  }

  override async loadPanels(): Promise<Panels<MarblesState>> {
    const playing = await super.loadPanels();
    const text = this.shell.translator(dialogMessages);
    return {
      ...playing,
      help: () =>
        this.isEditing
          ? html`<p>${this.words('help')}</p>
              ${playing.help()}`
          : playing.help(),
      settings: undefined,
      record: undefined,
      standing: () => undefined,
      menu: () => (this.isEditing ? [] : playing.menu!()),
      ending: () => ({
        title: text('solvedTitle', { level: this.state.level }),
        figures: [
          [this.text('moves'), this.state.moves],
          [
            this.words(this.state.timed ? 'limitSeconds' : 'limitMoves'),
            puzzleOf(this.desk.draft).limit,
          ],
        ],
        next: { label: this.words('backToEditor'), run: () => this.#try(false) },
      }),
    };
  }

  showChapters(): void {
    void this.shell.showDialog(async () => chaptersDialog(this));
  }

  nameOf(tile: string, part: Part = 'map'): string {
    if (/\d/.test(tile)) return nameOf(this, ' ', tile);
    if (part === 'figure') return this.text('blank');
    if (kindOf(tile) !== 'wall') return nameOf(this, tile);
    return this.words('wallLook', { number: 'abc'.indexOf(tile) + 1 });
  }

  #try(isTrying: boolean): void {
    this.limitFinder.cancel();
    this.#isTrying = isTrying;
    void this.shell.attempt(() => this.shell.flow.start());
  }

  #shortcut(event: KeyboardEvent): void {
    const key = event.key?.toLowerCase();
    const isInText = (event.target as Element).matches('input:not([type=radio]), textarea');
    if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/.test(key) || isInText || !this.isEditing)
      return;
    event.preventDefault();
    event.stopPropagation();
    if (key === 'y' || event.shiftKey) this.desk.redo();
    else this.desk.undo();
  }
}

import { html, type TemplateResult } from 'lit';
import {
  ElementScreen,
  icons,
  namesOfKey,
  runAction,
  watchFileDrops,
  type Action,
  type Panels,
  type ScreenContext,
} from '../../shell/index.js';
import { dialogStyles } from '../../shell/late.js';
import { renderHelp } from '../dialogs/help.js';
import { marblesDialogStyles } from '../dialogs/styles.js';
import type { TileSet } from '../formats/levelset.js';
import { messages as gameMessages } from '../messages.js';
import { kindOf } from '../rules/tiles.js';
import { nameOf } from '../view/names.js';
import { styles } from '../view/styles.js';
import { Desk } from './desk.js';
import { chapterOf, puzzleOf, type Draft, type Part } from './draft.js';
import { Easel } from './easel.js';
import { fileDialog } from './file-dialog.js';
import { firstDraft, openFile } from './files.js';
import { editorIcons } from './icons.js';
import { LimitChecker } from './limit-checker.js';
import { LimitFinder } from './limit-finder.js';
import { messages } from './messages.js';
import type { EditorView, Workshop } from './model.js';
import type { Notebook } from './notebook.js';
import { fatalProblemOf, problemsOf } from './problems.js';
import { editorStyles } from './styles.js';
import { renderEditor } from './view.js';
import { warningOf } from './warnings.js';

/** The level editor. */
export class EditorScreen extends ElementScreen implements EditorView {
  readonly styles = [...styles, dialogStyles, editorStyles];
  readonly text = this.context.translator(gameMessages);
  readonly words = this.context.translator(messages);
  readonly easels = { map: new Easel(this, 'map'), figure: new Easel(this, 'figure') };
  readonly limitFinder: LimitFinder = new LimitFinder(this);
  readonly limitChecker: LimitChecker = new LimitChecker(this);
  readonly notebook: Notebook;
  override readonly mainActions = ['try'];
  readonly #workshop: Workshop;
  desk!: Desk;
  brush = 'b';

  constructor(context: ScreenContext, workshop: Workshop) {
    super(context);
    this.#workshop = workshop;
    this.notebook = workshop.notebook;
  }

  get problems(): string[] {
    return problemsOf(puzzleOf(this.desk.draft)).map(({ key, values }) => this.words(key, values));
  }

  override get title(): string {
    return this.words('title');
  }

  override get goal(): string {
    return this.problems[0] ?? warningOf(this, puzzleOf(this.desk.draft)) ?? this.words('goal');
  }

  override get steering(): string {
    return this.words('steering');
  }

  get tileSet(): TileSet {
    return chapterOf(this.desk.draft).tileSet;
  }

  override get actions(): Action[] {
    const { context, desk, words } = this;
    const actions: Action[] = [
      {
        id: 'undo-edit',
        label: context.text('undo'),
        icon: icons.undo,
        disabled: !desk.canUndo,
        refusal: words('nothingToUndo'),
        run: () => desk.undo(),
      },
      {
        id: 'redo-edit',
        label: words('redo'),
        icon: editorIcons.redo,
        disabled: !desk.canRedo,
        refusal: words('nothingToRedo'),
        run: () => desk.redo(),
      },
      {
        id: 'try',
        label: words('tryLevel'),
        icon: icons.play,
        keys: ['t'],
        disabled: !!fatalProblemOf(puzzleOf(desk.draft)),
        refusal: this.problems[0],
        run: () => this.#workshop.setTrying(true),
      },
      {
        id: 'file',
        label: words('file'),
        icon: editorIcons.file,
        run: () => void context.showDialog(async () => fileDialog(this)),
      },
    ];
    return actions.map((action) => ({ ...action, place: 'toolbar' }));
  }

  override async prepare(): Promise<void> {
    const { context, limitFinder, limitChecker } = this;
    const { draftName, attributes, history } = this.#workshop;
    const owner = {
      changed(): void {
        limitFinder.cancel();
        limitChecker.schedule();
        context.voice.show('');
      },
      overtaken: (): void => context.voice.say(this.words('otherTab')),
    };
    const first = (): Promise<Draft> => firstDraft(context, attributes);
    this.desk = await Desk.open(context.store, draftName, first, owner, history);
  }

  override connected(signal: AbortSignal): void {
    signal.addEventListener('abort', () => {
      this.limitFinder.cancel();
      this.limitChecker.cancel();
    });
    this.limitChecker.schedule();
    watchFileDrops(this.context.host, signal, ([file]) => {
      void this.context.attempt(() => openFile(this, file));
    });
    // The shell leaves keys with Ctrl to the browser.
    this.context.root.addEventListener(
      'keydown',
      (event) => this.#shortcut(event as KeyboardEvent),
      {
        signal,
        capture: true,
      },
    );
  }

  render(): TemplateResult {
    return renderEditor(this);
  }

  async loadPanels(): Promise<Panels> {
    return {
      styles: [marblesDialogStyles],
      help: () =>
        html`<p>${this.words('help')}</p>
          ${renderHelp(this)}`,
    };
  }

  nameOf(tile: string, part: Part = 'map'): string {
    if (/\d/.test(tile)) return nameOf(this.text, ' ', tile);
    if (part === 'figure') return this.text('blank');
    if (kindOf(tile) !== 'wall') return nameOf(this.text, tile);
    return this.words('wallLook', { number: 'abc'.indexOf(tile) + 1 });
  }

  #shortcut(event: KeyboardEvent): void {
    const key = namesOfKey(event).at(-1)!;
    const isInText = (event.target as Element).matches('input:not([type=radio]), textarea');
    if (!(event.ctrlKey || event.metaKey) || !/^[zy]$/.test(key) || isInText) return;
    event.preventDefault();
    event.stopPropagation();
    const [undo, redo] = this.actions;
    runAction(this.context, key === 'y' || event.shiftKey ? redo : undo);
  }
}

import { html, type TemplateResult } from 'lit';
import type { Action } from '../contract/action.js';
import type { CommonDialog, ScreenContext } from '../contract/context.js';
import type { Dialog } from '../contract/dialog.js';
import type { ElementScreen } from '../contract/screen.js';
import type { CommonSettings } from '../contract/settings.js';
import type { DialogStack } from '../dialogs/dialog-stack.js';
import { keepGesture } from '../input/gestures.js';
import { Keyboard } from '../input/keyboard.js';
import { SecondPresses } from '../input/second-presses.js';
import type { Play } from '../play/play.js';
import type { SoundTable } from '../sound/notes.js';
import type { Store } from '../storage/store.js';
import { patched } from '../storage/writes.js';
import { isFocusOnBoard } from '../view/focus.js';
import { renderStatus } from '../view/frame.js';
import { renderToolbar } from '../view/toolbar.js';
import { commonActions } from './common-actions.js';
import { contextOf } from './context.js';
import type { Showing } from './host.js';
import type { Surroundings } from './surroundings.js';

/** A screen reader drops what is announced just as the focus moves. */
const AFTER_FOCUS_MS = 500;

/** A screen at work: its context, its settings, its keys and its dialogs, and for a game its play. */
export class Stage {
  readonly screen: ElementScreen;
  readonly play: Play | undefined;
  readonly context: ScreenContext;
  readonly keyboard: Keyboard;
  readonly secondPresses = new SecondPresses((event) => this.keyboard.meaningOf(event));
  readonly #around: Surroundings;
  readonly #store: Store;
  #chosen: object = {};
  #dialogs: DialogStack | undefined;
  /** What many parts of one render ask for. */
  #drawing: { settings?: CommonSettings; actions?: Action[] } = {};
  #isIntroduced = false;

  constructor(
    around: Surroundings,
    store: Store,
    showing: Showing,
    createPlay?: (context: ScreenContext) => Play,
  ) {
    this.#around = around;
    this.#store = store;
    this.context = contextOf(around, store, this);
    this.play = createPlay?.(this.context);
    this.screen = this.play?.game ?? showing.screen!(this.context as ScreenContext<never>);
    this.keyboard = new Keyboard(this.context, (key, event) =>
      Boolean(this.#isInteractive && this.screen.keyDown?.(key, event)),
    );
  }

  get settings(): CommonSettings {
    if (this.#drawing.settings) return this.#drawing.settings;
    const { theme, sound } = this.#around.host;
    const common = { theme, sound, volume: 70, animation: true, keys: {} };
    return { ...common, ...this.screen.defaults, ...this.#chosen };
  }

  get actions(): Action[] {
    if (this.#drawing.actions) return this.#drawing.actions;
    const { screen, context } = this;
    const common = commonActions(context, screen.shortcuts, this.#around.host.sound);
    const all = [...(this.play ?? screen).actions, ...common];
    // A key that is still being pressed at the end must not talk over the result.
    const isOver = this.play?.match.isOver;
    if (this.#isInteractive && !isOver) return all;
    return all.map((action) => {
      if (action.anytime) return action;
      const disabled = action.disabled || !this.#isInteractive;
      return { ...action, disabled, refusal: isOver ? '' : undefined };
    });
  }

  get hasDialog(): boolean {
    return !!this.#dialogs?.isOpen;
  }

  get sounds(): SoundTable | undefined {
    return this.play?.sounds;
  }

  get #isInteractive(): boolean {
    return this.play?.context.interactive ?? true;
  }

  async open(): Promise<void> {
    this.#chosen = (await this.#store.read('settings')) ?? {};
    await this.screen.prepare?.();
    await this.play?.open();
    this.#around.addStyles(...this.screen.styles);
  }

  connected(signal: AbortSignal): void {
    const releaseKeys = (): void => this.keyboard.releaseAll();
    this.#around.host.addEventListener('focusout', releaseKeys, { signal });
    signal.addEventListener('abort', releaseKeys);
    this.#store.connected(signal);
    this.screen.connected?.(signal);
    this.play?.connected(signal);
  }

  updated(): void {
    this.screen.updated?.();
    this.play?.updated();
  }

  changeSettings(changes: object): void {
    this.#chosen = patched(this.#chosen, changes);
    const marked = Object.entries(changes).map(([name, value]) => [name, value ?? null]);
    this.#store.patch('settings', Object.fromEntries(marked));
    void this.#around.requestUpdate();
  }

  async showDialog(wanted: CommonDialog | (() => Promise<Dialog>)): Promise<void> {
    const { context, screen, play } = this;
    play?.context.interrupt();
    await context.attempt(async () => {
      const late = await import('../dialogs/common.js');
      const dialog = await (typeof wanted === 'string'
        ? late.commonDialogs[wanted]({
            context,
            play,
            data: this.#around.host,
            panels: await screen.loadPanels(),
          })
        : wanted());
      this.#dialogs ??= new late.DialogStack(context);
      await this.#dialogs.open(dialog, screen.title);
    });
  }

  /** Tells a screen reader how the board is played, the first time that the focus stays on it. */
  readonly #introduce = async ({ target }: Event): Promise<void> => {
    if (this.#isIntroduced || !(target as Element).matches('[data-focus]')) return;
    this.#isIntroduced = true;
    const late = await this.context.insist(() => import('../dialogs/common.js'));
    const speak = (): void => {
      this.#isIntroduced = isFocusOnBoard(this.context.root);
      if (this.#isIntroduced && !this.play?.match.isOver)
        this.#around.voice.explain(late.instructionsFor(this.screen));
    };
    if (!this.context.connection) return;
    const timer = setTimeout(speak, AFTER_FOCUS_MS);
    this.context.connection.addEventListener('abort', () => clearTimeout(timer));
  };

  render(): TemplateResult {
    try {
      this.#drawing = { settings: this.settings };
      this.#drawing.actions = this.actions;
      return this.#renderParts();
    } finally {
      this.#drawing = {};
    }
  }

  #renderParts(): TemplateResult {
    const { context, screen, play } = this;
    return html`${renderToolbar(context, screen.title, this.#around.host.controls)}
      ${play?.renderBanner()}
      <div class="stage" part="stage">
        <div
          class="board"
          ?inert=${play?.isCovered}
          @pointerdown=${keepGesture}
          @mousedown=${keepGesture}
          @touchstart=${keepGesture}
          @focusin=${this.#introduce}
        >
          ${screen.render()}
        </div>
        ${play?.renderCover()}
      </div>
      <div class="status" part="status">
        ${play?.renderReplay() ?? renderStatus(context, screen.goal, !play?.match.moves.length)}
      </div>
      ${this.#dialogs?.render()}`;
  }
}

import { html, noChange, render, type CSSResult, type TemplateResult } from 'lit';
import type { GameContext } from '../contract/context.js';
import type { ElementScreen } from '../contract/screen.js';
import type { DialogStack } from '../dialogs/dialog-stack.js';
import { keepGesture } from '../input/gestures.js';
import { Keyboard } from '../input/keyboard.js';
import { SecondPresses } from '../input/second-presses.js';
import type { Play } from '../play/play.js';
import { adoptStyles } from '../view/adopt-styles.js';
import { isFocusOnBoard } from '../view/focus.js';
import { renderFrame, renderInterlude, renderStatus } from '../view/frame.js';
import { frameStyles } from '../view/styles.js';
import { outlineOfToolbar, renderToolbar } from '../view/toolbar.js';
import type { SessionHost } from './host.js';
import type { StatusLine } from './voice.js';

/** A screen reader drops what is announced just as the focus moves. */
const AFTER_FOCUS_MS = 500;

/** The session, as far as it is drawn. */
export interface Drawn extends GameContext {
  readonly host: SessionHost;
  readonly voice: StatusLine;
  readonly screen: ElementScreen;
  readonly playing: Play | undefined;
  readonly dialogs: DialogStack | undefined;
  readonly isOpen: boolean;
  readonly isLoading: boolean;
  readonly failure: string;
}

/** Draws a session's frame, with its keys, and the board in it. The board is a root of its own, so that a move can leave the frame alone. */
export class Drawing {
  readonly #session: Drawn;
  readonly #keyboard: Keyboard;
  readonly #secondPresses = new SecondPresses((event) => this.#keyboard.meaningOf(event));
  #styles = [frameStyles];
  #adopted: CSSResult[] | undefined;
  #board: TemplateResult | undefined;
  /** All that the frame showed when it was last drawn. */
  #outline: unknown[] | undefined;
  #isIntroduced = false;

  constructor(session: Drawn) {
    this.#session = session;
    this.#keyboard = new Keyboard(session, (key, event) =>
      Boolean(session.interactive && session.screen.keyDown?.(key, event)),
    );
  }

  get isOutdated(): boolean {
    return !this.#outline;
  }

  outdate(): void {
    this.#outline = undefined;
  }

  addStyles(styles: CSSResult[]): void {
    const added = styles.filter((style) => !this.#styles.includes(style));
    if (added.length) this.#styles = [...this.#styles, ...added];
  }

  connected(signal: AbortSignal): void {
    const releaseKeys = (): void => this.#keyboard.releaseAll();
    this.#session.host.addEventListener('focusout', releaseKeys, { signal });
    signal.addEventListener('abort', releaseKeys);
    // A move to another document has dropped them.
    this.#adopted = undefined;
  }

  /** Until there is something to show, the drawing of the session before stays. */
  render(): TemplateResult | typeof noChange {
    const session = this.#session;
    const { isOpen, isLoading, failure, language, screen, host, root } = session;
    if (!isOpen && !failure && !isLoading) return noChange;
    const content = isOpen
      ? this.#renderScreen()
      : renderInterlude(session.text, failure, session.reopen);
    if (this.#styles !== this.#adopted) adoptStyles(root, (this.#adopted = this.#styles));
    if (!content) return noChange;
    if (!isOpen) return renderFrame(content, { language, settings: { theme: host.theme } });
    const input = { keyboard: this.#keyboard, guard: this.#secondPresses };
    return renderFrame(content, {
      title: screen.title,
      language,
      settings: session.settings,
      ...input,
    });
  }

  /** Follows `render`, once the frame is in the document. */
  commitBoard(): void {
    const { root, host } = this.#session;
    if (this.#board)
      render(this.#board, root.querySelector<HTMLElement>('.stage > .board')!, { host });
    this.#board = undefined;
  }

  /** Gives nothing if the frame is as it was. */
  #renderScreen(): TemplateResult | undefined {
    const session = this.#session;
    const { screen, playing: play } = session;
    this.#board = screen.render();
    const [{ goal }, isAtStart] = [screen, !play?.match.moves.length];
    if (this.#keepsOutline(goal, isAtStart)) return undefined;
    return html`${renderToolbar(session, screen.title, session.host.controls)}
      ${play?.source.renderBanner()}
      <div class="stage" part="stage">
        <div
          class="board"
          ?inert=${play?.source.isCovered}
          @pointerdown=${keepGesture}
          @mousedown=${keepGesture}
          @touchstart=${keepGesture}
          @focusin=${this.#introduce}
        ></div>
        ${play?.source.renderCover()}
      </div>
      <div class="status" part="status">
        ${play?.replay?.render() ?? renderStatus(session, goal, isAtStart)}
      </div>
      ${session.dialogs?.render()}`;
  }

  /** What lies over or beside the board in a dialog, a cover or a room may show anything, and is drawn each time. */
  #keepsOutline(goal: string, isAtStart: boolean): boolean {
    const { playing: play, voice, hasDialog, interactive, actions, screen } = this.#session;
    const isPlain = interactive && !hasDialog && !play?.room && !play?.match.isOver;
    const last = this.#outline;
    this.#outline = isPlain
      ? [
          screen.title,
          goal,
          isAtStart,
          voice.status,
          voice.notice,
          play?.match,
          play?.daily?.days,
          play?.addition?.question,
          outlineOfToolbar(actions),
        ]
      : undefined;
    return !!this.#outline?.every((part, index) => last && part === last[index]);
  }

  /** Tells a screen reader how the board is played, the first time that the focus stays on it. */
  readonly #introduce = async ({ target }: Event): Promise<void> => {
    const session = this.#session;
    if (this.#isIntroduced || !(target as Element).matches('[data-focus]')) return;
    this.#isIntroduced = true;
    const late = await session.insist(() => import('../dialogs/common.js'));
    const speak = (): void => {
      this.#isIntroduced = isFocusOnBoard(session.root);
      if (this.#isIntroduced && !session.playing?.match.isOver)
        session.voice.explain(late.instructionsFor(session.screen));
    };
    if (!session.connection) return;
    const timer = setTimeout(speak, AFTER_FOCUS_MS);
    session.connection.addEventListener('abort', () => clearTimeout(timer));
  };
}

import type { Action } from '../shell/contract/action.js';
import type { OpenedRoom } from './room-address.js';
import { onPageChange } from '../shell/page/page-changes.js';
import type { Play } from '../shell/play/play.js';
import type { Subscriber } from '../core/match.js';
import type { Addition } from '../shell/dialogs/play-host.js';
import { GameBoard } from './game-board.js';
import { OnlineBase } from './online-base.js';
import { RoomOpener } from './room-opener.js';
import { storageEvents } from '../shell/storage/events.js';
import { focusBoard } from '../shell/view/focus.js';
import { GuestOffer } from './guest-offer.js';
import { unsavedText } from './messages.js';
import { offerStyles } from './styles.js';

/** What a server adds to a game of one's own: its leaderboard, progress on every device, and the way to a room. */
export class OnlineGame implements Addition, Subscriber {
  readonly #play: Play;
  readonly #base: OnlineBase;
  readonly #board: GameBoard;
  readonly #opener: RoomOpener;
  readonly #offer: GuestOffer;
  /** Whether the player has made a move since the page came into sight. */
  #isAtIt = false;
  /** Whether data from elsewhere has come since the game was opened. */
  #isOutdated = false;
  #notice = '';

  constructor(play: Play) {
    const { context } = play;
    this.#play = play;
    this.#base = new OnlineBase(context, context.player);
    this.#offer = new GuestOffer(context.requestUpdate, () => focusBoard(context.root));
    context.addStyles(offerStyles);
    this.#board = new GameBoard(play, this.#base);
    this.#opener = new RoomOpener(play, this.#base);
    play.subscribe([], [this]);
    if (context.connection) this.connected(context.connection);
    void context.requestUpdate();
  }

  get actions(): Action[] {
    return [...this.#opener.actions, ...this.#board.actions];
  }

  get question(): string {
    return this.#offer.questionFor(this.#base.account, this.#base.text);
  }

  get #isBusy(): boolean {
    const { match, hasDialog, isReplaying } = this.#play.context;
    return !document.hidden && (hasDialog || isReplaying || (this.#isAtIt && match.underway));
  }

  renderQuestion(): unknown {
    return this.#offer.render(this.#base.account, this.#base.text);
  }

  renderResult(): unknown {
    return this.#board.renderResult();
  }

  openRoom(): Promise<OpenedRoom> {
    return this.#opener.open();
  }

  connected(signal: AbortSignal): void {
    onPageChange(signal, (isLeft) => {
      this.#isAtIt = false;
      if (!isLeft) this.#board.standings.outdate();
    });
    addEventListener('online', () => this.#board.standings.outdate(), { signal });
    storageEvents.addEventListener('merged', (event) => this.#hearOfMerge(event), { signal });
  }

  updated(): void {
    this.#base.follow();
    this.#tellIfUnsaved();
    if (!this.#isOutdated || this.#isBusy) return;
    this.#isOutdated = false;
    const { daily, context } = this.#play;
    // A page that has stayed open over midnight keeps its day.
    void (daily?.isPast ? daily.open(daily.day) : context.renew());
  }

  moved(): void {
    this.#isAtIt = true;
    // The result is queued for the disk in this task, and so before whatever this reads.
    if (this.#play.context.match.isOver) queueMicrotask(this.#base.account.wake);
  }

  /** A player who is at the game gets only a newer save at once, and all else in a quiet moment. */
  #hearOfMerge(event: Event): void {
    const { store, requestUpdate } = this.#play.context;
    if ((event as CustomEvent<string>).detail !== store.path) return;
    this.#isOutdated = true;
    if (this.#isBusy) this.#play.tell('merged');
    void requestUpdate();
  }

  #tellIfUnsaved(): void {
    const { voice } = this.#play.context;
    const notice = unsavedText(this.#base.text, this.#base.account.unsaved);
    if (notice === this.#notice) return;
    voice.dismiss(this.#notice);
    if (notice) voice.warn(notice);
    this.#notice = notice;
  }
}

import type { Action } from '../shell/contract/action.js';
import type { OpenedRoom } from './room-address.js';
import { onPageChange } from '../shell/page/page-changes.js';
import type { Play } from '../shell/play/play.js';
import type { Subscriber } from '../core/match.js';
import type { Addition } from '../shell/dialogs/play-host.js';
import { GameBoard } from './game-board.js';
import { OnlineBase } from './online-base.js';
import { RoomOpener } from './room-opener.js';

/** What a server adds to a game of one's own: its leaderboard, progress on every device, and the way to a room. */
export class OnlineGame implements Addition, Subscriber {
  readonly #play: Play;
  readonly #folder: string;
  readonly #base: OnlineBase;
  readonly #board: GameBoard;
  readonly #opener: RoomOpener;
  /** Whether the player has made a move since the page came into sight. */
  #isAtIt = false;

  constructor(play: Play) {
    const { context, game, tag } = play;
    this.#play = play;
    this.#folder = `${tag}/${game.rules.game}/`;
    this.#base = new OnlineBase(
      context,
      context.player,
      (folder) => folder === this.#folder && this.#isBusy,
    );
    this.#board = new GameBoard(play, this.#base);
    this.#opener = new RoomOpener(play, this.#base);
    play.subscribe([], [this]);
    if (context.connection) this.connected(context.connection);
    void context.requestUpdate();
  }

  get actions(): Action[] {
    return [...this.#opener.actions, ...this.#board.actions];
  }

  get #isBusy(): boolean {
    const { match, hasDialog, isReplaying } = this.#play.context;
    return !document.hidden && (hasDialog || isReplaying || (this.#isAtIt && match.underway));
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
  }

  updated(): void {
    this.#base.follow();
  }

  began(): void {
    this.#base.account.played(this.#folder);
  }

  moved(): void {
    const { account } = this.#base;
    this.#isAtIt = true;
    account.played(this.#folder);
    // The result is queued for the disk in this task, and so before whatever this reads.
    if (this.#play.context.match.isOver) queueMicrotask(account.wake);
  }
}

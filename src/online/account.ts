import { messageOf, type ErrorCode, type ParlourError } from '../core/errors.js';
import { fingerprint } from '../core/hash.js';
import type { Board, BoardName, Period } from '../core/protocol/boards.js';
import { onPageChange } from '../shell/page/page-changes.js';
import { storageEvents } from '../shell/storage/events.js';
import { watchDailies } from '../shell/storage/news.js';
import { isBoard } from './check-answers.js';
import { Chore } from './chore.js';
import { Courier } from './courier.js';
import type { RankedGame, Receipts } from './entries.js';
import { Identity, type Credentials } from './identity.js';
import { adoptNamedGuest, bringAlong } from './other-players.js';
import { reasonOf } from './refusal.js';
import { watchOwnGames } from '../shell/contract/own-games.js';

/** Progress is sent once the player has made no move for this long. */
const LULL_MS = 3000;

export type BoardQuery = (BoardName & { period?: Period }) | { contest: string };

export function pathOfBoard(query: BoardQuery): string {
  if ('contest' in query) return `contests/${encodeURIComponent(query.contest)}/board?`;
  const { game, day, series, options, period = 'day' } = query;
  const search = new URLSearchParams({ series, options, ...(period !== 'day' && { period }) });
  return `boards/${encodeURIComponent(game)}/${encodeURIComponent(day)}?${search}`;
}

/** An element that uses an account. */
export interface AccountUser {
  changed(): void;
  report(code: ErrorCode, message: string): void;
}

/** One player's dealings with one server, for all elements of a page. */
export class Account {
  readonly identity: Identity;
  readonly users = new Set<AccountUser>();
  /** Settles when it is known whether the player has agreed. */
  readonly ready: Promise<void>;
  receipts: Receipts = {};
  /** Why the last try has failed. */
  trouble: { code: ErrorCode; reason?: string } | undefined;
  /** Rises whenever a board may have changed by this player's doing. */
  version = 0;
  readonly #courier: Courier;
  readonly #chore: Chore;
  #working: Promise<unknown> = Promise.resolve();

  constructor(credentials: Credentials, signal: AbortSignal) {
    this.identity = new Identity(credentials);
    this.#courier = new Courier(this.identity, {
      isStoring: !credentials.player.memory,
      received: (receipts, hasSent) => this.#receive(receipts, hasSent),
      refused: (error) => this.#report('server-refused', error),
    });
    this.#chore = new Chore(
      () => this.#inTurn(() => this.#catchUp()),
      signal,
      (error) => this.#fail(error),
    );
    this.ready = this.#readProfile().catch(() => undefined);
    watchDailies(signal, this.wake);
    watchOwnGames(signal, this.wake);
    onPageChange(signal, (isLeft) => isLeft && this.#chore.start());
    addEventListener('online', this.wake, { signal });
    if (credentials.token)
      storageEvents.addEventListener('changed', () => this.#chore.startIn(LULL_MS), { signal });
    this.wake();
  }

  /** Why some of the player's progress is not in their account. */
  get unsaved(): string | undefined {
    return this.#courier.unsaved;
  }

  get rankedGames(): RankedGame[] {
    return this.#courier.rankedGames;
  }

  /** Whether this browser holds a guest's games, about which the player has not been asked. */
  get hasGuestGames(): boolean {
    return this.#courier.guests.length > 0;
  }

  /** Whether results go to the leaderboards. */
  get isEntered(): boolean {
    return this.identity.agrees && !!this.identity.name && !this.nameRefusal;
  }

  /** The word by which the server has refused the player's name. */
  get nameRefusal(): string | undefined {
    return this.trouble?.reason?.match(/.*-name$/)?.[0];
  }

  readonly wake = (): void => {
    this.#courier.outdate();
    this.#chore.start();
  };

  /** A token that has run out costs the player their own place, but not the board. */
  async board(query: BoardQuery): Promise<Board> {
    await this.ready;
    const { agrees, authorization, call, callAnonymously } = this.identity;
    const path = pathOfBoard(query);
    const anonymously = (): Promise<Board> => callAnonymously<Board>(path, { expect: isBoard });
    if (!('contest' in query ? authorization : agrees)) return anonymously();
    // A site's service worker may cache by the address alone.
    return call<Board>(`${path}&for=${fingerprint(authorization)}`, { expect: isBoard }).catch(
      (error: unknown) => (reasonOf(error) === 'bad-token' ? anonymously() : Promise.reject(error)),
    );
  }

  async agree(name?: string): Promise<void> {
    await this.identity.agree(name);
    this.trouble = undefined;
    this.#tell(true);
    this.wake();
  }

  /** It waits for what is being sent, which would otherwise arrive after the deletion. */
  async deleteData(): Promise<void> {
    await this.#inTurn(() => this.identity.withdraw());
    this.receipts = {};
    this.#tell(true);
    this.wake();
  }

  /** Makes the guest's games and entries the player's own, or else does not ask again. */
  async answerOffer(isWanted: boolean): Promise<void> {
    const { identity } = this;
    await this.#inTurn(async () => {
      for (const guest of this.#courier.guests) {
        if (isWanted) await bringAlong(identity, guest);
        else await identity.change(({ declined = [] }) => ({ declined: [...declined, guest.key] }));
      }
      this.#courier.guests = [];
    });
    this.#tell(true);
    this.wake();
  }

  async #readProfile(): Promise<void> {
    const { credentials } = this.identity;
    if (credentials.player.name) await adoptNamedGuest(credentials);
    await this.identity.refresh();
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#working = this.#working.then(work, work));
  }

  async #catchUp(): Promise<void> {
    await this.ready;
    await this.#courier.run();
    this.trouble = undefined;
    this.#tell();
  }

  #receive(receipts: Receipts, hasSent = false): void {
    const isNews = JSON.stringify(receipts) !== JSON.stringify(this.receipts);
    this.receipts = receipts;
    if (isNews || hasSent) this.#tell(true);
  }

  /** The host hears of a trouble once, however long it lasts. Gives whether it may pass. */
  #fail(error: unknown): boolean {
    const [code, reason] = [(error as ParlourError).code as ErrorCode, reasonOf(error)];
    if (reason === 'left') return true;
    if (code !== this.trouble?.code || reason !== this.trouble?.reason)
      this.#report(code ?? 'bad-data', error);
    this.trouble = { code, reason };
    this.#tell();
    return /^(server-unavailable|storage-)/.test(code);
  }

  #report(code: ErrorCode, error: unknown): void {
    [...this.users][0]?.report(code, messageOf(error));
  }

  #tell(changesBoards = false): void {
    if (changesBoards) this.version++;
    for (const user of this.users) user.changed();
  }
}

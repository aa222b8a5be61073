import { messageOf, type ErrorCode, type ParlourError } from '../core/errors.js';
import type { Board, BoardName } from '../core/protocol/boards.js';
import { watchDailies } from '../shell/storage/news.js';
import { onPageChange } from '../shell/page/page-changes.js';
import { isBoard } from './check-board.js';
import { Chore } from './chore.js';
import { sendEntries, type Receipts } from './entries.js';
import { Identity, type Credentials } from './identity.js';
import { synchronise } from './progress.js';
import { reasonOf } from './refusal.js';

/** Progress is sent once the player has made no move for this long. */
const LULL_MS = 3000;

/** An element that uses an account. */
export interface AccountUser {
  changed(): void;
  report(code: ErrorCode, message: string): void;
  /** Whether the player is at the game of that `tag/game/`. */
  isBusy?(folder: string): boolean;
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
  readonly #credentials: Credentials;
  readonly #chore: Chore;
  /** Undefined for all. */
  #changedFolders: Set<string> | undefined;
  #working: Promise<unknown> = Promise.resolve();

  constructor(credentials: Credentials, signal: AbortSignal) {
    this.#credentials = credentials;
    this.identity = new Identity(credentials);
    this.#chore = new Chore(
      () => this.#inTurn(() => this.#catchUp()),
      signal,
      (error) => this.#fail(error),
    );
    this.ready = this.identity.refresh().catch(() => undefined);
    watchDailies(signal, this.wake);
    onPageChange(signal, (isLeft) => isLeft && this.#chore.start());
    addEventListener('online', this.wake, { signal });
    void this.ready.then(this.wake);
  }

  /** Whether results go to the leaderboards. */
  get isEntered(): boolean {
    return this.identity.agrees && !!this.identity.name && !this.hasBadName;
  }

  get hasBadName(): boolean {
    return /-name$/.test(this.trouble?.reason ?? '');
  }

  readonly wake = (): void => {
    this.#changedFolders = undefined;
    this.#chore.start();
  };

  /** The player has made a move in the game of that `tag/game/`. */
  played(folder: string): void {
    this.#changedFolders?.add(folder);
    if (this.#credentials.token) this.#chore.startIn(LULL_MS);
  }

  /** A token that has run out costs the player their own place, but not the board. */
  async board({ game, day, series, options }: BoardName): Promise<Board> {
    await this.ready;
    const { agrees, call, callAnonymously } = this.identity;
    const path = `boards/${encodeURIComponent(game)}/${encodeURIComponent(day)}?${new URLSearchParams({ series, options })}`;
    const anonymously = (): Promise<Board> => callAnonymously<Board>(path, { expect: isBoard });
    if (!agrees) return anonymously();
    return call<Board>(path, { expect: isBoard }).catch((error: unknown) =>
      reasonOf(error) === 'bad-token' ? anonymously() : Promise.reject(error),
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
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#working = this.#working.then(work, work));
  }

  async #catchUp(): Promise<void> {
    const { identity } = this;
    await identity.refresh();
    if (identity.agrees) {
      await identity.checkOwner();
      // A name that is refused must not keep progress from being stored.
      await this.#sendEntries().finally(() => this.#synchronise());
    }
    this.trouble = undefined;
    this.#tell();
  }

  async #sendEntries(): Promise<void> {
    const { name, notes, call } = this.identity;
    if (!name) return;
    await sendEntries({
      ...{ player: this.#credentials.player, name, notes, call },
      received: (receipts) => {
        const isNews = Object.keys(receipts).some((id) => !this.receipts[id]);
        this.receipts = receipts;
        if (isNews) this.#tell(true);
      },
      refused: (error) => this.#report('server-refused', error),
    });
  }

  async #synchronise(): Promise<void> {
    const { player, token } = this.#credentials;
    if (!token || player.memory) return;
    const only = this.#changedFolders;
    this.#changedFolders = new Set();
    const isBusy = (folder: string): boolean =>
      [...this.users].some((user) => user.isBusy?.(folder));
    const { notes, call } = this.identity;
    await synchronise({ player, notes, call, isBusy }, only && [...only]).catch(
      (error: unknown) => {
        this.#changedFolders = undefined;
        throw error;
      },
    );
  }

  /** The host hears of a trouble once, however long it lasts. Gives whether it may pass. */
  #fail(error: unknown): boolean {
    const [code, reason] = [(error as ParlourError).code as ErrorCode, reasonOf(error)];
    if (reason === 'outdated') return true;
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

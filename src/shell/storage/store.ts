import { storageEvents } from './events.js';
import { disk, standIn } from './database.js';
import { Documents } from './documents.js';
import { isOfEra, replayJournal } from './journal.js';
import { pathOf, type Player } from './keys.js';
import { Outbox } from './outbox.js';
import { isPrompt } from './patience.js';
import type { Backend } from './table.js';
import { applyWrites, type Write } from './writes.js';
import { marking } from './changes.js';

export type StorageProblem = 'storage-unavailable' | 'storage-failed' | 'storage-damaged';

type Work<Result> = (documents: Documents) => Promise<Result>;

/** A game's own documents. What fails is reported to the player, and gives undefined. */
export interface GameStore {
  /** `@player/tag/game/` */
  readonly path: string;
  /** Settles when all writes so far have: with true if they are on the disk. */
  readonly saved: Promise<boolean>;
  read<Data>(name: string): Promise<Data | undefined>;
  /** Sets members of a document, and deletes those that are null. It outlasts a page that is left at once. */
  patch(name: string, changes: object): void;
  /** Changes a document as it is stored now, so that what another tab wrote is kept. */
  update<Data>(name: string, change: (stored?: Data) => Data): Promise<Data | undefined>;
  /** Like `transact`, for work that only reads. */
  look<Result>(work: Work<Result>): Promise<Result | undefined>;
  /** Runs `work` as one transaction. It may run twice, and may await nothing but its documents. */
  transact<Result>(work: Work<Result>): Promise<Result | undefined>;
}

export interface StoreOwner {
  warn(problem: StorageProblem): void;
  /** What was read no longer holds: the data was replaced, or a slow disk has answered. */
  reopen(): void;
}

/** Set while the disk owes an answer, so that further games do not wait for it again. */
let isDiskSlow = false;

/** One game's share of the storage, for one player. */
export class Store implements GameStore {
  readonly path: string;
  readonly #owner: StoreOwner;
  readonly #backend: Backend;
  readonly #outbox: Outbox;
  #era: string | undefined;
  #isBlind = false;
  #hasFailed = false;
  /** The transaction that has not yet begun, which further writes can join. */
  #nextFlush: Promise<boolean | undefined> | undefined;

  constructor(player: Player, folder: string, owner: StoreOwner) {
    this.path = pathOf(player, folder);
    this.#owner = owner;
    this.#backend = player.memory ?? disk;
    this.#outbox = new Outbox(() => ({ path: this.path, era: this.#era }));
  }

  /** Whether the disk has not answered. Reads then come from memory, and writes wait for the disk. */
  get isBlind(): boolean {
    return this.#isBlind;
  }

  /** Whether what is written goes to the disk at once. */
  get isPersistent(): boolean {
    return !this.#isBlind && this.#backend === disk;
  }

  get saved(): Promise<boolean> {
    if (!this.isPersistent) return Promise.resolve(false);
    return this.#flush().then((result) => result !== undefined && !this.#hasFailed);
  }

  /** Waits for the disk, but not for long. */
  async open(): Promise<void> {
    if (this.#backend !== disk) return;
    const opening = replayJournal(this.path).then(() => this.#run(async () => undefined));
    if (!isDiskSlow && (await isPrompt(opening))) return;
    this.#isBlind = isDiskSlow = true;
    this.#owner.warn('storage-unavailable');
    void opening.catch(() => undefined).finally(() => (isDiskSlow = false));
  }

  read<Data>(name: string): Promise<Data | undefined> {
    return this.look((documents) => documents.get<Data>(name));
  }

  look<Result>(work: Work<Result>): Promise<Result | undefined> {
    return this.#isBlind ? this.#inMemory(work) : this.#attempt(work);
  }

  patch(name: string, changes: object): void {
    void this.write({ kind: 'patch', name, changes });
  }

  update<Data>(name: string, change: (stored?: Data) => Data): Promise<Data | undefined> {
    return this.transact(async (documents) => {
      const data = change(await documents.get<Data>(name));
      documents.set(name, data);
      return data;
    });
  }

  transact<Result>(work: Work<Result>): Promise<Result | undefined> {
    const done = this.#attempt(async (documents) => [await work(documents)]).then((result) => {
      this.#hasFailed = !result;
      return result?.[0];
    });
    return this.#isBlind ? this.#inMemory(work) : done;
  }

  /** The writes of one task share a transaction. Gives false if another tab has gone further. */
  write(write: Write): Promise<boolean | undefined> {
    const alone: Work<boolean> = (documents) => applyWrites(documents, [write]);
    if (this.#backend !== disk) return this.#attempt(alone);
    if (this.#isBlind) void this.#inMemory(alone);
    this.#outbox.add(write);
    return this.#flush();
  }

  /** Notices when another element on the page imports or clears this game's data. */
  connected(signal: AbortSignal): void {
    const replaced = (event: Event): void => {
      const isOurs = this.path.startsWith((event as CustomEvent<string>).detail);
      if (isOurs && this.#backend === disk) this.#owner.reopen();
    };
    storageEvents.addEventListener('replaced', replaced, { signal });
  }

  /** The page may be about to end. */
  secure(): void {
    this.#outbox.secure();
  }

  #flush(): Promise<boolean | undefined> {
    if (this.#nextFlush) return this.#nextFlush;
    let writes: Write[] | undefined;
    const flush: Promise<boolean | undefined> = this.#attempt((documents) => {
      if (this.#nextFlush === flush) this.#nextFlush = undefined;
      return applyWrites(documents, (writes = this.#outbox.writes));
    }).then((isAccepted) => {
      if (this.#nextFlush === flush) this.#nextFlush = undefined;
      if (isAccepted === undefined) this.#outbox.secure();
      else this.#outbox.confirm(writes!);
      return isAccepted;
    });
    return (this.#nextFlush = flush);
  }

  #inMemory<Result>(work: Work<Result>): Promise<Result> {
    return standIn((table) => work(new Documents(table, this.path)));
  }

  async #attempt<Result>(work: Work<Result>): Promise<Result | undefined> {
    try {
      return await this.#run(work);
    } catch {
      if (!this.#isBlind) this.#owner.warn('storage-failed');
      return undefined;
    }
  }

  async #run<Result>(work: Work<Result>): Promise<Result | undefined> {
    let documents!: Documents;
    const done = await this.#backend(async (table) => {
      documents = new Documents(marking(table), this.path);
      const era = await documents.era();
      if (!isOfEra(this.#era, era)) return undefined;
      this.#era = era;
      return [await work(documents)];
    });
    if (documents.foundDamage) this.#owner.warn('storage-damaged');
    if (!done) this.#outbox.confirm(this.#outbox.writes);
    if (!done || this.#isBlind) this.#owner.reopen();
    return done?.[0];
  }
}

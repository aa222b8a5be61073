import { disk, openBackend } from './database.js';
import { Documents } from './documents.js';
import type { Backend } from './table.js';

export type StorageProblem = 'storage-unavailable' | 'storage-failed' | 'storage-damaged';

/** Keys read `player/tag/game/name`, where the player is the `storage-key`. */
export function playerPrefix(storageKey = ''): string {
  return `@${storageKey.replace(/[%/#]/g, encodeURIComponent)}/`;
}

/** One queue for the page, so that an element that replaces another reads what that one wrote. */
let queue: Promise<unknown> = Promise.resolve();

/** One game's share of the storage. */
export class Store {
  #backend: Backend | undefined;
  readonly #prefix: string;
  readonly #report: (problem: StorageProblem) => void;
  #latest: Promise<boolean> = Promise.resolve(true);

  /** Without a `backend` it uses the page's database. */
  constructor(prefix: string, report: (problem: StorageProblem) => void, backend?: Backend) {
    this.#prefix = prefix;
    this.#report = report;
    this.#backend = backend;
  }

  /** Settles when all writes so far have: with true if the last of them reached the disk. */
  get settled(): Promise<boolean> {
    return this.#latest;
  }

  /** Runs `work` as one transaction. If that fails, tells the player and gives undefined. */
  transact<Result>(work: (documents: Documents) => Promise<Result>): Promise<Result | undefined> {
    const attempt = queue.then(() => this.#run(work));
    queue = this.#latest = attempt.then(
      () => this.#backend === disk,
      () => {
        this.#report('storage-failed');
        return false;
      },
    );
    return attempt.catch(() => undefined);
  }

  read<Data>(name: string): Promise<Data | undefined> {
    return this.transact((documents) => documents.get<Data>(name));
  }

  /** Changes a document as it is stored now, so that what another tab wrote is kept. */
  update<Data>(name: string, change: (stored?: Data) => Data): Promise<Data | undefined> {
    return this.transact(async (documents) => {
      const data = change(await documents.get<Data>(name));
      documents.set(name, data);
      return data;
    });
  }

  async #run<Result>(work: (documents: Documents) => Promise<Result>): Promise<Result> {
    if (!this.#backend) {
      this.#backend = await openBackend();
      if (this.#backend !== disk) this.#report('storage-unavailable');
    }
    let documents: Documents | undefined;
    const result = await this.#backend.transact((table) =>
      work((documents = new Documents(table, this.#prefix))),
    );
    if (documents?.foundDamage) this.#report('storage-damaged');
    return result;
  }
}

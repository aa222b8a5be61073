import { messageOf, type ErrorCode } from '../core/errors.js';
import { fingerprint } from '../core/hash.js';
import { Documents } from '../shell/storage/documents.js';
import type { Player } from '../shell/storage/keys.js';
import { transact } from '../shell/storage/transfer.js';
import { Chore } from './chore.js';
import { EMPTY_BOOK, withNextBatch, type CountBook } from './count-book.js';
import { reasonOf } from './refusal.js';
import { callServer } from './server.js';

/** A browser's counts for one server, whoever is signed in. They wait on the disk until the server has them. */
export class Counts {
  readonly #server: string;
  readonly #memory: Player['memory'];
  readonly #report: (code: ErrorCode, message: string) => void;
  readonly #chore: Chore;
  #hasToldOfUnknown = false;

  constructor(
    server: string,
    { memory }: Pick<Player, 'memory'>,
    signal: AbortSignal,
    report: (code: ErrorCode, message: string) => void,
  ) {
    [this.#server, this.#memory, this.#report] = [server, memory, report];
    this.#chore = new Chore(
      () => this.#send(),
      signal,
      (error) => this.#fail(error),
    );
    addEventListener('online', () => this.#chore.start(), { signal });
    this.#chore.start();
  }

  add(change: (book: CountBook) => CountBook): void {
    this.#update(change).then(
      () => this.#chore.start(),
      (error: unknown) => this.#report('storage-failed', messageOf(error)),
    );
  }

  #update(change: (book: CountBook) => CountBook): Promise<CountBook> {
    return transact({ key: '', memory: this.#memory }, async (table) => {
      const documents = new Documents(table, `counts/${fingerprint(this.#server)}/`);
      const book = change((await documents.get<CountBook>('book')) ?? EMPTY_BOOK);
      documents.set('book', book);
      return book;
    });
  }

  async #send(sent?: string): Promise<void> {
    const { batch } = await this.#update((book) => withNextBatch(book, sent));
    if (!batch) return;
    const { unknown } = await callServer<{ unknown: string[] }>(
      `${this.#server}counts`,
      undefined,
      {
        ...{ method: 'POST', body: batch, isAnonymous: true },
        expect: (answer) => Array.isArray(answer.unknown),
      },
    );
    if (unknown.length && !this.#hasToldOfUnknown) {
      this.#hasToldOfUnknown = true;
      this.#report(
        'server-refused',
        `The server has no module for ${unknown[0]}, and so no figures of it.`,
      );
    }
    return this.#send(batch.id);
  }

  /** Gives whether it may pass. */
  #fail(error: unknown): boolean {
    if (reasonOf(error)) this.#report('server-refused', messageOf(error));
    return !reasonOf(error);
  }
}

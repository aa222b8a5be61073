import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './schema.js';

const PATIENCE_MS = 3000;
/** Anyone may ask, so a finding is good for this long. */
const FRESH_MS = 1000;
/** A nearly full disk takes one write and refuses the next. */
const WARY_MS = 10_000;
const DISK_FAILURE = /^(SQLITE_(FULL|IOERR|READONLY|CORRUPT)|53100|58030)/;

/** Whether the database takes what it is given. */
export class Health {
  readonly #database: Database;
  #probe: { at: number; trouble: Promise<string | undefined> } | undefined;
  #failedAt = -Infinity;

  constructor(database: Database) {
    this.#database = database;
  }

  noteFailure(error: unknown): void {
    if (DISK_FAILURE.test(`${(error as NodeJS.ErrnoException).code}`))
      this.#failedAt = performance.now();
  }

  async trouble(): Promise<string | undefined> {
    const at = performance.now();
    if (!this.#probe || at - this.#probe.at > FRESH_MS)
      this.#probe = { at, trouble: this.#write() };
    const trouble = await this.#probe.trouble;
    return performance.now() - this.#failedAt < WARY_MS
      ? 'The database cannot write. Is its disk full?'
      : trouble;
  }

  #write(): Promise<string | undefined> {
    const row = { id: 1, body: randomBytes(8).toString('hex') };
    const writing = this.#database
      .insertInto('parlour_probe')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute()
      .then(
        () => undefined,
        () => 'The database cannot be reached, or refuses to write.',
      );
    return Promise.race([
      writing,
      sleep(PATIENCE_MS, 'The database does not answer.', { ref: false }),
    ]);
  }
}

import { PAGE_CHANGES } from '../page/page-changes.js';
import { isDiskRefused } from './database.js';
import { newJournalKey, writeJournal, type JournalEntry } from './journal.js';
import type { SaveWrite, Write } from './writes.js';

/** The writes that the database has not confirmed. When the page is left, they go to the journal. */
export class Outbox {
  #writes: Write[] = [];
  #isInJournal = false;
  readonly #key: string;
  readonly #describe: () => Omit<JournalEntry, 'writes'>;

  constructor(describe: () => Omit<JournalEntry, 'writes'>) {
    this.#describe = describe;
    this.#key = newJournalKey(describe().path);
  }

  get writes(): Write[] {
    return this.#writes;
  }

  /** A save takes the place of the one that is waiting. */
  add(write: Write): void {
    const older = this.#writes.find((other): other is SaveWrite => other.kind === 'save');
    if (older && write.kind === 'save') {
      write.firstChanged = Math.min(write.firstChanged, older.firstChanged);
      write.isIdle &&= older.isIdle;
      this.#writes = this.#writes.filter((other) => other !== older);
    }
    this.#writes = [...this.#writes, write];
    this.#watchPage('addEventListener');
  }

  confirm(written: Write[]): void {
    this.#writes = this.#writes.filter((write) => !written.includes(write));
    if (this.#isInJournal) this.secure();
    if (!this.#writes.length) this.#watchPage('removeEventListener');
  }

  /** Without a database there is nothing that the journal could be carried over to. */
  readonly secure = (): void => {
    const writes = this.#writes;
    this.#isInJournal = writes.length > 0 && !isDiskRefused();
    writeJournal(this.#key, this.#isInJournal ? { ...this.#describe(), writes } : undefined);
  };

  #watchPage(method: 'addEventListener' | 'removeEventListener'): void {
    for (const type of PAGE_CHANGES) globalThis[method]?.(type, this.secure, true);
  }
}

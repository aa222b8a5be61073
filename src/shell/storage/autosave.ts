import type { Rules } from '../../core/rules.js';
import { Session } from '../session.js';
import { uniqueId } from '../unique-id.js';
import type { Documents } from './documents.js';
import { readHead, readMoves, type Save, type SaveHead } from './saves.js';
import { writeSave } from './write-save.js';
import type { Store } from './store.js';

export type Bookkeeping = (documents: Documents) => Promise<void>;

export interface AutosaveOwner {
  readonly store: Store;
  readonly session: Session;
  /** Another tab has gone further: play on from there. */
  takeUp(session: Session): void;
}

/** Keeps the game in progress under one name, and never overwrites what another tab saved since. */
export class Autosave {
  readonly #owner: AutosaveOwner;
  readonly #rules: Rules;
  readonly #name: string;
  #revision: string | undefined;
  #waiting = false;
  #lastWriteFailed = false;
  #bookkeeping: Bookkeeping[] = [];

  constructor(owner: AutosaveOwner, rules: Rules, name: string, revision?: string) {
    this.#revision = revision;
    this.#owner = owner;
    this.#rules = rules;
    this.#name = name;
  }

  /** The stored game, if there is one that this element has not seen. */
  async readNewer(): Promise<Session | undefined> {
    const save = await this.#owner.store.transact(async (documents) => {
      const head = await readHead(documents, this.#name, this.#rules);
      const isNew = head && head.revision !== this.#revision;
      return isNew ? readMoves(documents, this.#name, head) : undefined;
    });
    return save && this.#adopt(save);
  }

  /** Saves soon. `bookkeeping`, such as counting a result, joins the same transaction. */
  request(bookkeeping?: Bookkeeping): void {
    if (bookkeeping) this.#bookkeeping.push(bookkeeping);
    if (this.#waiting) return;
    this.#waiting = true;
    void this.#save();
  }

  async #save(): Promise<void> {
    let started = false;
    let entries: Bookkeeping[] = [];
    const result = await this.#owner.store.transact(async (documents) => {
      const stored = await readHead(documents, this.#name, this.#rules);
      if (!started) this.#waiting = false;
      started = true;
      entries = [...this.#bookkeeping];
      const written = this.#isStale(stored) ? undefined : this.#write(documents, stored);
      for (const entry of entries) await entry(documents);
      return { written, newer: !written && (await readMoves(documents, this.#name, stored!)) };
    });
    if (!started) this.#waiting = false;
    this.#lastWriteFailed = !result;
    if (!result) return;
    this.#bookkeeping.splice(0, entries.length);
    if (result.newer) this.#owner.takeUp(this.#adopt(result.newer));
    else if (result.written) this.#revision = result.written;
    else this.request();
  }

  /** Another game that is over and counted holds no progress, so it may be replaced. */
  #isStale(stored?: SaveHead): boolean {
    if (!stored || stored.revision === this.#revision) return false;
    const { id, state } = stored.snapshot;
    return id === this.#owner.session.id || this.#rules.outcome(state) === 'playing';
  }

  #write(documents: Documents, stored?: SaveHead): string {
    const { session } = this.#owner;
    const { moves, snapshot } = session;
    const revision = uniqueId();
    const continues = stored?.snapshot.id === session.id && !this.#lastWriteFailed;
    const changedFrom = session.takeChangedFrom();
    const save = { revision, moveCount: moves.length, snapshot, moves };
    // Until this commits, a second attempt cannot rely on the pages that it wrote.
    this.#lastWriteFailed = true;
    writeSave(documents, this.#name, save, continues ? changedFrom : 0, stored);
    return revision;
  }

  #adopt({ revision, snapshot, moves }: Save): Session {
    this.#revision = revision;
    return new Session(this.#rules, snapshot, moves);
  }
}

import type { Snapshot } from '../../../core/match.js';
import { setAside, type Documents } from '../documents.js';
import { isSound } from '../envelope.js';

export const FORMER_VERSION = 1;

/** A save's head, as format 1 has it. */
export interface FormerHead {
  revision: string;
  moveCount: number;
  snapshot: Snapshot & { counted?: boolean };
}

/** One game's documents of format 1, within the transaction that carries them over. */
export class FormerDocuments {
  readonly #documents: Documents;
  readonly #data = new Map<string, unknown>();

  private constructor(documents: Documents) {
    this.#documents = documents;
  }

  /** What is damaged is set aside. */
  static async read(documents: Documents): Promise<FormerDocuments> {
    const { table, path } = documents;
    const former = new FormerDocuments(documents);
    const damaged: string[] = [];
    for (const key of await table.keys(path)) {
      const value = await table.get(key);
      if (isSound(value, FORMER_VERSION)) former.#data.set(key.slice(path.length), value.data);
      else damaged.push(key.slice(path.length).split('#')[0]);
    }
    for (const name of damaged) await former.setAside(name);
    return former;
  }

  /** The name of the rules. */
  get game(): string {
    return this.#documents.path.split('/')[2];
  }

  names(pattern: RegExp): string[] {
    return [...this.#data.keys()].filter((name) => pattern.test(name));
  }

  get<Data>(name: string): Data | undefined {
    return this.#data.get(name) as Data | undefined;
  }

  /** Gives a document and deletes it. */
  take<Data>(name: string): Data | undefined {
    const data = this.get<Data>(name);
    if (this.#data.delete(name)) this.#documents.table.delete(this.#documents.path + name);
    return data;
  }

  async setAside(name: string): Promise<void> {
    const { table, path } = this.#documents;
    const keys = [path + name, ...(await table.keys(`${path}${name}#`))];
    await setAside(table, keys);
    for (const key of keys) this.#data.delete(key.slice(path.length));
    this.#documents.foundDamage = true;
  }
}

import { uniqueId } from '../unique-id.js';
import { isSound, seal } from './envelope.js';
import type { Table } from './table.js';

/**
 * One game's named JSON values within a transaction. A name like `save#3` is a part of the
 * document `save`, and shares its fate.
 */
export class Documents {
  /** Whether this transaction met a value that it could not read. */
  foundDamage = false;
  readonly #prefix: string;

  constructor(
    readonly table: Table,
    prefix: string,
  ) {
    this.#prefix = prefix;
  }

  async get<Data>(name: string): Promise<Data | undefined> {
    const value = await this.table.get(this.#prefix + name);
    if (isSound(value)) return value.data as Data;
    if (value !== undefined) await this.setAside(name.split('#')[0]);
    return undefined;
  }

  set(name: string, data: unknown): void {
    this.table.put(this.#prefix + name, seal(data));
  }

  delete(name: string): void {
    this.table.delete(this.#prefix + name);
  }

  /** Moves a document and its parts, unchanged, to keys that nothing reads or writes. */
  async setAside(name: string): Promise<void> {
    const key = this.#prefix + name;
    const folder = `!aside/${uniqueId()}/`;
    for (const [found, value] of await this.table.entries(key)) {
      if (found.split('#')[0] !== key) continue;
      this.table.put(folder + found, value);
      this.table.delete(found);
    }
    this.foundDamage = true;
  }
}

import { uniqueId } from '../../core/unique-id.js';
import { isSound, seal } from './envelope.js';
import { eraKeyOf, prefixOf } from './keys.js';
import type { Table } from './table.js';

/** Moves values, unchanged, to keys that nothing reads or writes. */
export async function setAside(table: Table, keys: string[]): Promise<void> {
  const folder = `!aside/${uniqueId()}/`;
  for (const key of keys) {
    const value = await table.get(key);
    if (value !== undefined) table.put(folder + key, value);
    table.delete(key);
  }
}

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
    /** `@player/tag/game/` */
    readonly path: string,
  ) {
    this.#prefix = prefixOf(path);
  }

  async get<Data>(name: string): Promise<Data | undefined> {
    const value = await this.table.get(this.#prefix + name);
    if (isSound(value)) return value.data as Data;
    if (value !== undefined) await this.setAside(name.split('#')[0]);
    return undefined;
  }

  /** Those that start with `start`. */
  async names(start = ''): Promise<string[]> {
    const keys = await this.table.keys(this.#prefix + start);
    return keys.map((key) => key.slice(this.#prefix.length));
  }

  set(name: string, data: unknown): void {
    this.table.put(this.#prefix + name, seal(data));
  }

  delete(name: string): void {
    this.table.delete(this.#prefix + name);
  }

  async setAside(name: string): Promise<void> {
    const key = this.#prefix + name;
    await setAside(this.table, [key, ...(await this.table.keys(`${key}#`))]);
    this.foundDamage = true;
  }

  /** Changes whenever the game's data is cleared or imported. Empty if that has never happened. */
  async era(): Promise<string> {
    const paths = [this.path, this.path.replace(/[^/]+\/$/, '')];
    return (await Promise.all(paths.map((path) => this.table.get(eraKeyOf(path))))).join('');
  }
}

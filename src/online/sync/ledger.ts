import {
  digestAfter,
  isNewer,
  type Base,
  type Item,
  type Version,
} from '../../core/protocol/progress.js';
import { uniqueId } from '../../core/unique-id.js';
import { Documents } from '../../shell/storage/documents.js';
import { pathOf, type Player } from '../../shell/storage/keys.js';
import type { Items } from '../../shell/storage/merge/kind.js';
import type { Table } from '../../shell/storage/table.js';
import { transact } from '../../shell/storage/transfer.js';
import { splitKey } from './marks.js';

export interface Entry extends Item {
  /** The version that the server has. */
  held?: Version;
  /** How its text starts. */
  base?: Base;
}

interface Position {
  device: string;
  /** Counts the answers that were taken in, so that one tab does not act on another's outdated one. */
  round: number;
  cursor: number;
  digest: number;
  /** Undefined until all that the server has is known. Nothing is sent before. */
  fileRoom?: number;
}

const [GROUP, UNSENT] = ['group/', 'unsent/'];

export function isUnsent({ version, held }: Entry): boolean {
  return isNewer(version, held);
}

/** An item's name on a server. A `key` is `tag/game/group`. */
export function nameOf(key: string, member: string): string {
  return JSON.stringify([key, member]);
}

/** An account's items, deleted ones too, and what the server has of them. It lasts for one transaction. */
export class Ledger {
  readonly #pages: Documents;
  readonly #groups = new Map<string, Promise<Items<Entry>>>();
  position!: Position;

  private constructor(
    readonly table: Table,
    readonly player: Player,
  ) {
    this.#pages = new Documents(table, `ledger/${pathOf(player)}`);
  }

  static open<Result>(player: Player, work: (ledger: Ledger) => Promise<Result>): Promise<Result> {
    return transact(player, async (table) => {
      const ledger = new Ledger(table, player);
      const stored = await ledger.#pages.get<Position>('position');
      ledger.position = stored ?? { device: uniqueId(), round: 0, cursor: 0, digest: 0 };
      const result = await work(ledger);
      ledger.#pages.set('position', ledger.position);
      return result;
    });
  }

  /** The game's own documents, and the group's name among them. */
  placeOf(key: string): [Documents, string] {
    const [folder, group] = splitKey(key);
    return [new Documents(this.table, pathOf(this.player, folder)), group];
  }

  /** They may be changed, and then want a `save`. */
  entries(key: string): Promise<Items<Entry>> {
    if (!this.#groups.has(key))
      this.#groups.set(
        key,
        this.#pages.get<Items<Entry>>(pageOf(GROUP, key)).then((found) => found ?? {}),
      );
    return this.#groups.get(key)!;
  }

  async save(key: string): Promise<void> {
    const entries = await this.entries(key);
    this.#pages.set(pageOf(GROUP, key), entries);
    if (Object.values(entries).some(isUnsent)) this.#pages.set(pageOf(UNSENT, key), true);
    else this.#pages.delete(pageOf(UNSENT, key));
  }

  unsentGroups(): Promise<string[]> {
    return this.#keysUnder(UNSENT);
  }

  /** Notes that the server has this version of an item, or a newer one. */
  hold(name: string, entry: Entry, version: Version): void {
    if (!isNewer(version, entry.held)) return;
    this.position.digest = digestAfter(this.position.digest, name, entry.held, version);
    entry.held = version;
    delete entry.base;
  }

  /** All is then fetched anew, and what the server lacks is sent. */
  async forgetServer(): Promise<void> {
    Object.assign(this.position, { cursor: 0, digest: 0, fileRoom: undefined });
    const forget = async (key: string): Promise<void> => {
      for (const entry of Object.values(await this.entries(key)))
        entry.held = entry.base = undefined;
      await this.save(key);
    };
    await Promise.all((await this.#keysUnder(GROUP)).map(forget));
  }

  async #keysUnder(start: string): Promise<string[]> {
    return (await this.#pages.names(start)).map((name) =>
      name.slice(start.length).replace('/*', '/#'),
    );
  }
}

/** In a document's name, `#` would make it a part of another. */
function pageOf(start: string, key: string): string {
  return start + key.replace('/#', '/*');
}

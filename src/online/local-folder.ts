import { fingerprint } from '../core/hash.js';
import { Documents } from '../shell/storage/documents.js';
import type { Envelope } from '../shell/storage/envelope.js';
import { pathOf, prefixOf, type Player } from '../shell/storage/keys.js';
import { SAVE } from '../shell/storage/merge/merge.js';
import type { SaveHead } from '../shell/storage/saves.js';
import type { Table } from '../shell/storage/table.js';
import { storedValues } from '../shell/storage/transfer.js';

/** One game's data, as this device has it. */
export interface LocalFolder {
  values: [key: string, value: Envelope][];
  fingerprint: string;
  /** Changes when the data is cleared or replaced. */
  era: string;
  /** How many moves each game under way has, by its id. */
  underway: Record<string, number>;
}

/** Each is `tag/game/`. */
export async function localFolders(table: Table, player: Player): Promise<string[]> {
  const prefix = prefixOf(pathOf(player));
  const keys = await table.keys(prefix);
  return [
    ...new Set(keys.flatMap((key) => /^[^/]+\/[^/]+\//.exec(key.slice(prefix.length)) ?? [])),
  ];
}

export async function readFolder(
  table: Table,
  player: Player,
  folder: string,
): Promise<LocalFolder> {
  const values = await storedValues(table, player, folder);
  const saves = values
    .filter(([key]) => SAVE.test(key.slice(folder.length)))
    .flatMap(([, { data }]) => data as SaveHead | SaveHead[])
    .filter(({ status }) => status === 'underway');
  return {
    values,
    fingerprint: fingerprint(values.map(([key, { checksum }]) => [key, checksum])),
    era: await new Documents(table, pathOf(player, folder)).era(),
    underway: Object.fromEntries(saves.map(({ snapshot, moveCount }) => [snapshot.id, moveCount])),
  };
}

import { ParlourError } from '../../core/errors.js';
import { uniqueId } from '../../core/unique-id.js';
import { storageEvents } from './events.js';
import { disk, isDiskRefused, standIn } from './database.js';
import { setAside } from './documents.js';
import { isSound, type Envelope } from './envelope.js';
import { replayJournal } from './journal.js';
import { eraKeyOf, pathOf, type Player } from './keys.js';
import { spreadNews } from './news.js';
import { isPrompt } from './patience.js';
import {
  foldersOf,
  packData,
  prefixesOf,
  putValues,
  type ImportOptions,
  readData,
  type ImportSource,
  type PlayerData,
} from './player-data.js';
import type { Backend, Table } from './table.js';
import { markCleared, marking } from './changes.js';

const PATIENCE_MS = 10_000;

/** Memory stands in for a disk that is refused, but not for one that may yet answer with more. */
async function backendOf(player: Player): Promise<Backend> {
  if (player.memory) return player.memory;
  const reached = replayJournal(pathOf(player)).then(() => disk(async () => undefined));
  if (await isPrompt(reached, PATIENCE_MS)) return disk;
  if (isDiskRefused()) return standIn;
  throw new ParlourError(
    'storage-unavailable',
    'The storage does not answer; nothing was changed.',
  );
}

export async function transact<Result>(
  player: Player,
  work: (table: Table) => Promise<Result>,
): Promise<Result> {
  const backend = await backendOf(player);
  return backend((table) => work(marking(table))).catch(() => {
    throw new ParlourError('storage-failed', 'The storage refused; nothing was changed.');
  });
}

/** The mark tells games in other tabs that what they hold is void. */
export async function empty(table: Table, path: string): Promise<void> {
  for (const [version, prefix] of prefixesOf(path)) {
    for (const key of await table.keys(prefix)) {
      if (isSound(await table.get(key), version)) table.delete(key);
      else await setAside(table, [key]);
    }
  }
  table.put(eraKeyOf(path), uniqueId());
  markCleared(table, path);
}

export function tellOfChange(
  player: Player,
  folders: string[],
  how: 'replaced' | 'merged' = 'replaced',
): void {
  if (player.memory || !folders.length) return;
  for (const folder of folders) {
    storageEvents.dispatchEvent(new CustomEvent(how, { detail: pathOf(player, folder) }));
  }
  spreadNews();
}

async function replace(player: Player, folders: string[], data?: PlayerData): Promise<void> {
  await transact(player, async (table) => {
    for (const folder of folders) await empty(table, pathOf(player, folder));
    if (data) putValues(table, player, data);
  });
  tellOfChange(player, folders);
}

export async function storedData(table: Table, player: Player): Promise<PlayerData> {
  const stored: [string, Envelope][] = [];
  for (const [version, prefix] of prefixesOf(pathOf(player))) {
    for (const key of await table.keys(prefix)) {
      const value = await table.get(key);
      if (isSound(value, version)) stored.push([key.slice(prefix.length), value]);
    }
  }
  return packData(stored);
}

export function exportData(player: Player): Promise<PlayerData> {
  return transact(player, (table) => storedData(table, player));
}

/** Replaces or adds to the data of each game that the file holds, and leaves other games alone. */
export async function importData(
  player: Player,
  source: ImportSource,
  options?: ImportOptions,
): Promise<void> {
  const data = await readData(source);
  if (!options?.merge) return replace(player, foldersOf(data), data);
  const { mergeData } = await import('./merge/merge.js');
  await transact(player, (table) => mergeData(table, player, data));
  tellOfChange(player, foldersOf(data));
}

/** Deletes what a kind of element has stored for the player. */
export function clearData(player: Player, tag: string): Promise<void> {
  return replace(player, [`${tag}/`]);
}

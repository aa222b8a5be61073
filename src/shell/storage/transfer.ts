import { isObject, quote } from '../../core/checks.js';
import { ParlourError } from '../../core/errors.js';
import { parseJson } from '../../core/json.js';
import { pageWide } from '../page-wide.js';
import type { Shell } from '../shell.js';
import { isSound, STORAGE_VERSION, type Envelope } from './envelope.js';
import { playerPrefix } from './store.js';
import type { Table } from './table.js';

const MAX_IMPORT_BYTES = 20_000_000;
const FORMAT = 'parlour-data';
const VERSION = 1;
const GAME_OF_KEY = /^[^/]+\/[^/]+\//;

/** All that one player has stored on a site, for every game. Plain JSON. */
export interface PlayerData {
  format: typeof FORMAT;
  version: number;
  values: Record<string, Envelope>;
}

/** `PlayerData`, or the file that holds it. */
export type ImportSource = PlayerData | string | Blob | Uint8Array | ArrayBuffer;

function refuseData(reason: string): never {
  throw new ParlourError('bad-data', reason);
}

async function transact<Result>(
  shell: Shell,
  work: (table: Table, prefix: string) => Promise<Result>,
): Promise<Result> {
  const prefix = playerPrefix(shell.element.storageKey);
  const done = await shell.store.transact(async ({ table }) => [await work(table, prefix)]);
  if (!done) throw new ParlourError('storage-failed', 'The storage refused; nothing was changed.');
  return done[0];
}

async function deleteUnder(table: Table, prefix: string): Promise<void> {
  for (const [key, value] of await table.entries(prefix)) {
    if (!isSound(value)) table.put(`!aside/${Date.now()}/${key}`, value);
    table.delete(key);
  }
}

function announceReplaced(prefix: string): void {
  pageWide.events.dispatchEvent(new CustomEvent('replaced', { detail: prefix }));
}

export function exportData(shell: Shell): Promise<PlayerData> {
  return transact(shell, async (table, prefix) => {
    const values: PlayerData['values'] = {};
    for (const [key, value] of await table.entries(prefix)) {
      if (isSound(value)) values[key.slice(prefix.length)] = value;
    }
    return { format: FORMAT, version: VERSION, values };
  });
}

async function readSource(source: ImportSource): Promise<unknown> {
  const isFile =
    source instanceof Blob || source instanceof ArrayBuffer || source instanceof Uint8Array;
  const text = isFile || typeof source === 'string' ? source : JSON.stringify(source ?? null);
  const file = new Blob([text as BlobPart]);
  if (file.size > MAX_IMPORT_BYTES) refuseData('The file is larger than 20 MB.');
  return parseJson(await file.arrayBuffer(), 'bad-data');
}

/** Reads and checks an export, without storing anything. */
export async function readData(source: ImportSource): Promise<PlayerData> {
  const data = await readSource(source);
  if (!isObject(data) || data.format !== FORMAT) refuseData('This is no file of Parlour data.');
  if (data.version !== VERSION) {
    refuseData(
      `The file has format version ${quote(data.version)}; this Parlour reads ${VERSION}.`,
    );
  }
  if (!isObject(data.values)) refuseData('The file is damaged: it has no values.');
  for (const [key, value] of Object.entries(data.values)) {
    if (isObject(value) && Number(value.version) > STORAGE_VERSION) {
      refuseData(`The file is from a newer Parlour, at ${quote(key)}.`);
    }
    if (!GAME_OF_KEY.test(key) || !isSound(value)) {
      refuseData(`The file is damaged at ${quote(key)}.`);
    }
  }
  return data as unknown as PlayerData;
}

/** Replaces the data of each game that the file holds, and leaves other games alone. */
export async function importData(shell: Shell, source: ImportSource): Promise<void> {
  const { values } = await readData(source);
  // A game that runs by itself would otherwise save again over what is imported.
  shell.flow.interrupt();
  const games = new Set(Object.keys(values).map((key) => GAME_OF_KEY.exec(key)![0]));
  const player = await transact(shell, async (table, prefix) => {
    for (const game of games) await deleteUnder(table, prefix + game);
    for (const [key, value] of Object.entries(values)) table.put(prefix + key, value);
    return prefix;
  });
  for (const game of games) announceReplaced(player + game);
}

/** Deletes what this kind of element has stored for the player. */
export async function clearData(shell: Shell): Promise<void> {
  const folder = `${shell.tag}/`;
  shell.flow.interrupt();
  const player = await transact(shell, async (table, prefix) => {
    await deleteUnder(table, prefix + folder);
    return prefix;
  });
  announceReplaced(player + folder);
}

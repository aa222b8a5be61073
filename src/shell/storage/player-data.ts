import { canonical } from '../../core/canonical.js';
import { isIntegerIn, isObject, jsonCopy, quote } from '../../core/checks.js';
import { ParlourError } from '../../core/errors.js';
import { hash } from '../../core/hash.js';
import { parseJson } from '../../core/json.js';
import { seal, STORAGE_VERSION, type Envelope } from './envelope.js';
import { FORMER_VERSION, formerPrefixOf, isSoundInFormat1 } from './earlier-formats.js';
import { pathOf, prefixOf, type Player } from './keys.js';
import type { Table } from './table.js';

/** More than an account may hold, and less than the longest text that a browser can read. */
const MAX_IMPORT_BYTES = 400_000_000;
const FORMAT = 'parlour-data';
const VERSION = 2;

/** `tag/game/`, at the start of a key. */
const GAME_OF_KEY = /^[^/]+\/[^/]+\//;

/** All that one player has stored on a site, for every game. Plain JSON. */
export interface PlayerData {
  format: typeof FORMAT;
  version: number;
  values: Record<string, Envelope>;
}

/** `PlayerData`, or the file that holds it. */
export type ImportSource = PlayerData | string | Blob | Uint8Array | ArrayBuffer;

export interface ImportOptions {
  /** Adds to what is stored, and removes nothing. */
  merge?: boolean;
}

function refuseData(reason: string): never {
  throw new ParlourError('bad-data', reason);
}

/** The same whatever order the keys are in: a database may sort them. */
function checksumOf(data: unknown): number {
  return hash(canonical(data) ?? '');
}

export function packData(stored: [key: string, value: Envelope][]): PlayerData {
  const values = stored.map(([key, { version, data }]) => [
    key,
    { version, checksum: checksumOf(data), data },
  ]);
  return jsonCopy({ format: FORMAT, version: VERSION, values: Object.fromEntries(values) });
}

function isIntact(value: unknown, fileVersion: unknown): boolean {
  try {
    if (fileVersion !== VERSION) return isSoundInFormat1(value);
    const { version, checksum, data } = value as Envelope;
    return isIntegerIn(version, 1, STORAGE_VERSION) && checksum === checksumOf(data);
  } catch {
    return false;
  }
}

async function readSource(source: ImportSource): Promise<unknown> {
  const isFile =
    source instanceof Blob || source instanceof ArrayBuffer || source instanceof Uint8Array;
  const text = isFile || typeof source === 'string' ? source : JSON.stringify(source ?? null);
  const file = new Blob([text as BlobPart]);
  if (file.size > MAX_IMPORT_BYTES) refuseData('The file is larger than 400 MB.');
  return parseJson(await file.arrayBuffer(), 'bad-data');
}

/** Reads and checks an export, without storing anything. */
export async function readData(source: ImportSource): Promise<PlayerData> {
  return checkedData(await readSource(source));
}

export function checkedData(data: unknown): PlayerData {
  if (!isObject(data) || data.format !== FORMAT) refuseData('This is no file of Parlour data.');
  if (!isIntegerIn(data.version, 1, VERSION)) {
    refuseData(
      `The file has format version ${quote(data.version)}; this Parlour reads up to ${VERSION}.`,
    );
  }
  if (!isObject(data.values)) refuseData('The file is damaged: it has no values.');
  for (const [key, value] of Object.entries(data.values)) {
    if (isObject(value) && Number(value.version) > STORAGE_VERSION) {
      refuseData(`The file is from a newer Parlour, at ${quote(key)}.`);
    }
    if (!GAME_OF_KEY.test(key) || !isIntact(value, data.version)) {
      refuseData(`The file is damaged at ${quote(key)}.`);
    }
  }
  return data as unknown as PlayerData;
}

/** Where a path's keys start, in each format. */
export function prefixesOf(path: string): [version: number, prefix: string][] {
  return [
    [STORAGE_VERSION, prefixOf(path)],
    [FORMER_VERSION, formerPrefixOf(path)],
  ];
}

/** `tag/game/` for each game that the data holds. */
export function foldersOf({ values }: PlayerData): string[] {
  return [...new Set(Object.keys(values).map((key) => GAME_OF_KEY.exec(key)![0]))];
}

export function putValues(table: Table, player: Player, { values }: PlayerData): void {
  const prefixes = new Map(prefixesOf(pathOf(player)));
  for (const [key, { version, data }] of Object.entries(values)) {
    table.put(prefixes.get(version) + key, seal(data, version));
  }
}

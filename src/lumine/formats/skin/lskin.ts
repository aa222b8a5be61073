import { strToU8, zipSync } from 'fflate';
import { FormatError } from '../../../core/format-error.js';
import { sum } from '../../../core/lists.js';
import { MAX_SKINS } from '../../rules/left/pace.js';
import { MAX_ENTRIES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MEGABYTE } from '../limits.js';
import { hasUnclearNames, isZip, readZip } from '../zip.js';
import type { SkinParts } from './inspect.js';
import { FILE_KEYS, writeLspec } from './lspec.js';
import { skinsAmong, type SkinSource } from './paths.js';

/** A fixed date makes the same skin give the same bytes. */
const PACKING_DATE = '2005-01-01T12:00:00';

function fail(reason: string): never {
  throw new FormatError('bad-skin', reason);
}

/** Checks the sizes of loose files, before any is read. */
export function checkFileSizes(files: { name: string; size: number }[]): void {
  const large = files.find(({ size }) => size > MAX_FILE_BYTES);
  if (large) fail(`${large.name} is larger than ${MAX_FILE_BYTES / MEGABYTE} MB.`);
  if (files.length > MAX_ENTRIES) fail(`A skin has at most ${MAX_ENTRIES} files.`);
  if (sum(files.map(({ size }) => size)) > MAX_UNPACKED_BYTES)
    fail(`The files hold more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB.`);
}

/** The skins in archives and loose files. */
export function findSkins(files: Map<string, Uint8Array>): SkinSource[] {
  const sources = skinsAmong(files);
  let unpacked = 0;
  for (const bytes of sources.length ? [] : [...files.values()].filter(isZip)) {
    const entries = readZip(bytes);
    unpacked += sum([...entries.values()].map(({ length }) => length));
    if (unpacked > MAX_UNPACKED_BYTES)
      fail(`The archives unpack to more than ${MAX_UNPACKED_BYTES / MEGABYTE} MB.`);
    const archive = { hasUnclearNames: hasUnclearNames(bytes) };
    sources.push(...skinsAmong(entries).map((source) => ({ ...source, ...archive })));
  }
  if (!sources.length)
    fail('There is no .Lspec file. Open a .lskin, a ZIP, or a .Lspec together with its files.');
  if (sources.length > MAX_SKINS) fail(`There are more than ${MAX_SKINS} skins.`);
  return sources;
}

export function packFiles(files: [path: string, bytes: Uint8Array][]): Uint8Array {
  return zipSync(Object.fromEntries(files), { mtime: PACKING_DATE });
}

/** Each file is named for its key, so that no two collide. */
function filesOf({ name, values, files }: SkinParts): [string, Uint8Array][] {
  const named = FILE_KEYS.filter((key) => files[key]).map(
    (key) =>
      [
        key,
        key.toLowerCase() + (/\.\w{1,5}$/.exec(values[key]!)?.[0].toLowerCase() ?? ''),
      ] as const,
  );
  const lspec = strToU8(writeLspec({ ...values, ...Object.fromEntries(named) }));
  return [
    [`${name}.Lspec`, lspec],
    ...named.map(([key, path]): [string, Uint8Array] => [path, files[key]!]),
  ];
}

/** A `.lskin`: a ZIP of each skin's `.Lspec` and just the files that it names. */
export function packSkins(skins: SkinParts[]): Uint8Array {
  const files = skins.flatMap((skin, index) =>
    filesOf(skin).map(([path, bytes]): [string, Uint8Array] => [
      skins.length > 1 ? `${index + 1}/${path}` : path,
      bytes,
    ]),
  );
  checkFileSizes(files.map(([name, { length }]) => ({ name, size: length })));
  const packed = packFiles(files);
  checkFileSizes([{ name: 'The .lskin', size: packed.length }]);
  return packed;
}

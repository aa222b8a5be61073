export const LSPEC_NAME = /\.lspec(\.txt)?$/i;

/** Gives the file that a path in a `.Lspec` means, or undefined. */
export type FindFile = (path: string) => Promise<Uint8Array | undefined>;

/** A `.Lspec` file, with the way to the files that it names. */
export interface SkinSource {
  fileName: string;
  lspec: Uint8Array;
  find: FindFile;
  /** Set for an archive that holds names in an unknown code page. */
  hasUnclearNames?: boolean;
}

function partsOf(path: string): string[] {
  return path.split(/[/\\]+/).filter((part) => part && part !== '.');
}

export function lastPartOf(path: string): string {
  return partsOf(path).at(-1) ?? '';
}

/** For comparing names without regard to letter case, or to how accents are encoded. */
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}

/**
 * Where to look for a file, as steps from the skin's folder: from the folder above, from the skin's
 * own, and by its last part. A path that is absolute or climbs is known by its last part only.
 */
export function placesOf(path: string): string[][] {
  const parts = partsOf(path);
  const name = parts.at(-1);
  if (!name || name === '..') return [];
  if (parts.length === 1 || parts.includes('..') || /^([a-z]+:|[/\\])/i.test(path))
    return [[name], ['..', name]];
  return [['..', ...parts], parts, [name]];
}

function finderIn(files: [string[], Uint8Array][], folder: string[]): FindFile {
  const at = (parts: string[]): Uint8Array | undefined =>
    files.find(([path]) => folded(path.join('/')) === folded(parts.join('/')))?.[1];
  const resolve = ([first, ...rest]: string[]): string[] =>
    first === '..' ? [...folder.slice(0, -1), ...rest] : [...folder, first, ...rest];
  return async (path) =>
    placesOf(path).map(resolve).map(at).find(Boolean) ??
    files.find(([parts]) => folded(parts.at(-1)!) === folded(lastPartOf(path)))?.[1];
}

/** Each skin among some files, by name. What macOS adds to an archive is left out. */
export function skinsAmong(named: Map<string, Uint8Array>): SkinSource[] {
  const files = [...named]
    .filter(([path]) => /^(?!\._)./.test(lastPartOf(path)))
    .sort(([first], [second]) => first.localeCompare(second, 'en', { numeric: true }))
    .map(([path, bytes]): [string[], Uint8Array] => [partsOf(path), bytes]);
  return files
    .filter(([parts]) => LSPEC_NAME.test(parts.at(-1)!))
    .map(([parts, lspec]) => ({
      fileName: parts.at(-1)!,
      lspec,
      find: finderIn(files, parts.slice(0, -1)),
    }));
}

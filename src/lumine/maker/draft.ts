import { strToU8 } from 'fflate';
import { FormatError } from '../../core/format-error.js';
import { startsLikeGsm } from '../formats/gsm.js';
import { decodeImage } from '../formats/pictures/decode-image.js';
import {
  inspectSkin,
  isBrowserAudio,
  requireParts,
  type Inspection,
} from '../formats/skin/inspect.js';
import { SCREEN } from '../formats/skin/layout.js';
import { findSkins } from '../formats/skin/lskin.js';
import {
  FILE_KEYS,
  NUMBER_RANGES,
  writeLspec,
  type FileKey,
  type NumberKey,
} from '../formats/skin/lspec.js';
import { lastPartOf, LSPEC_NAME } from '../formats/skin/paths.js';
import { templateFiles } from '../formats/skin/template.js';
import { isZip } from '../formats/zip.js';

export const NUMBER_KEYS = Object.keys(NUMBER_RANGES) as NumberKey[];

const TELLING_NAMES: [RegExp, FileKey][] = [
  [/inner/i, 'InnerBG'],
  [/pf\b|^pf|tile|sheet/i, 'PF'],
  [/bg\b|^bg|back/i, 'BG'],
];

/** Goes by a file's content, then by its name, and last by a picture's size. */
function keyFor(name: string, bytes: Uint8Array): FileKey {
  if (isBrowserAudio(bytes) || startsLikeGsm(bytes)) return 'Music';
  const named = TELLING_NAMES.find(([pattern]) => pattern.test(name))?.[1];
  try {
    return named ?? (decodeImage(bytes).width === SCREEN.width ? 'BG' : 'PF');
  } catch (error) {
    throw new FormatError('bad-skin', `${name}: ${(error as Error).message}`);
  }
}

/** A skin while it is being made. Numbers are kept as they were typed. */
export class Draft {
  name = 'my-skin';
  files: Partial<Record<FileKey, { name: string; bytes: Uint8Array }>> = {};
  numbers: Partial<Record<NumberKey, string>> = {};

  async startFromTemplate(): Promise<void> {
    await this.add(templateFiles(this.name));
  }

  /** Takes a whole skin in place of this one, or single files into their places. */
  async add(files: Map<string, Uint8Array>, place?: FileKey): Promise<void> {
    if ([...files].some(([name, bytes]) => LSPEC_NAME.test(name) || isZip(bytes)))
      return this.#replace(files);
    const keys = [...files].map(
      ([name, bytes]) => (files.size === 1 && place) || keyFor(name, bytes),
    );
    for (const [index, [name, bytes]] of [...files].entries())
      this.files[keys[index]] = { name, bytes };
  }

  inspect(): Promise<Inspection> {
    // Two files may have one name, so each is in a folder named for its key.
    const paths = FILE_KEYS.map((key) => [
      key,
      this.files[key] && `${key}/${this.files[key].name}`,
    ]);
    return inspectSkin({
      fileName: `${this.name.replace(/[/\\:*?"<>|]|^\.+/g, '-').trim() || 'skin'}.Lspec`,
      lspec: strToU8(writeLspec({ ...Object.fromEntries(paths), ...this.numbers })),
      find: async (path) => this.files[path.split('/')[0] as FileKey]?.bytes,
    });
  }

  async #replace(given: Map<string, Uint8Array>): Promise<void> {
    const { name, values, files } = requireParts(await inspectSkin(findSkins(given)[0]));
    this.name = name;
    this.numbers = Object.fromEntries(NUMBER_KEYS.map((key) => [key, String(values[key] ?? '')]));
    this.files = Object.fromEntries(
      FILE_KEYS.map((key) => [
        key,
        files[key] && { name: lastPartOf(values[key]!), bytes: files[key] },
      ]),
    );
  }
}

import { strToU8 } from 'fflate';
import { startsLikeGsm } from '../formats/gsm.js';
import type { ColourExcess } from '../formats/skin/colour-limits.js';
import {
  inspectSkin,
  isBrowserAudio,
  requireParts,
  type SkinParts,
} from '../formats/skin/inspect.js';
import { WELL } from '../formats/skin/layout.js';
import { findSkins } from '../formats/skin/lskin.js';
import {
  FILE_KEYS,
  NUMBER_RANGES,
  readLspec,
  writeLspec,
  type FileKey,
  type LspecKey,
  type NumberKey,
} from '../formats/skin/lspec.js';
import { lastPartOf, LSPEC_NAME } from '../formats/skin/paths.js';
import { templateFiles } from '../formats/skin/template.js';
import { isZip } from '../formats/zip.js';
import { fittedPng, isReady, type Fit, type PictureKey } from './fitting.js';
import { openPicture, type OpenPicture } from './open-picture.js';

export const NUMBER_KEYS = Object.keys(NUMBER_RANGES) as NumberKey[];

/** Few browsers show these, and they start as an MP4 sound does. */
const HEIF_PHOTO = /\.(hei[cf]|avif)$/i;

const TELLING_NAMES: [RegExp, FileKey][] = [
  [/(?<![a-z])inner/i, 'InnerBG'],
  [/(?<![a-z])(pf(?![a-z])|tile|sheet)/i, 'PF'],
  [/bg\b|^bg|back/i, 'BG'],
];

/** A file as it was given. A picture is fitted anew each time, so nothing of it is lost. */
export interface DraftFile {
  name: string;
  bytes: Uint8Array;
  fit: Fit;
}

/** What is stored of a draft. Numbers are kept as they were typed. */
export interface DraftContent {
  name: string;
  files: Partial<Record<FileKey, DraftFile>>;
  numbers: Partial<Record<NumberKey, string>>;
}

export interface Review {
  /** Undefined while there are errors. */
  parts: SkinParts | undefined;
  errors: Partial<Record<LspecKey, string>>;
  /** Where the original hardware could not show it. */
  warnings: ColourExcess[];
}

/** Goes by a picture's name, and then by its size. */
function keyOfPicture(name: string, { image }: OpenPicture): FileKey {
  const isSheet = image.width === WELL.width && image.height === WELL.height;
  return TELLING_NAMES.find(([pattern]) => pattern.test(name))?.[1] ?? (isSheet ? 'PF' : 'BG');
}

/** A skin while it is being made. */
export class Draft implements DraftContent {
  name = 'my-skin';
  files: DraftContent['files'] = {};
  numbers: DraftContent['numbers'] = {};
  readonly #pictures = new WeakMap<Uint8Array, OpenPicture | undefined>();

  /** A copy, which later edits leave alone. */
  get content(): DraftContent {
    const files = Object.entries(this.files).flatMap(([key, file]) =>
      file ? [[key, { ...file, fit: { ...file.fit } }]] : [],
    );
    return { name: this.name, files: Object.fromEntries(files), numbers: { ...this.numbers } };
  }

  /** Without the characters that a browser would replace in saving. */
  get fileName(): string {
    return this.name.replace(/[/\\:*?"<>|~%]/g, '-').replace(/^[\s.]+|[\s.]+$/g, '') || 'skin';
  }

  pictureAt(key: FileKey): OpenPicture | undefined {
    const file = this.files[key];
    return file && this.#pictures.get(file.bytes);
  }

  async restore(content: DraftContent): Promise<void> {
    for (const key of FILE_KEYS)
      if (key !== 'Music' && content.files[key]) await this.#open(content.files[key].bytes);
    Object.assign(this, content);
  }

  startFromTemplate(): Promise<void> {
    return this.#replace(templateFiles('my-skin'));
  }

  /** Takes a whole skin in place of this one, or single files into their places. Gives the names that suit none. */
  async add(files: Map<string, Uint8Array>, place?: FileKey): Promise<string[]> {
    const refused: string[] = [];
    if ([...files].some(([name, bytes]) => LSPEC_NAME.test(name) || isZip(bytes))) {
      await this.#replace(files);
      return refused;
    }
    for (const [name, bytes] of files) {
      if (!(await this.#put(name, bytes, files.size === 1 ? place : undefined))) refused.push(name);
    }
    return refused;
  }

  async review(): Promise<Review> {
    const used = Object.fromEntries(FILE_KEYS.map((key) => [key, this.#usedFile(key)]));
    // A name of the player's could be anything, so the text gets only its ending.
    const paths = FILE_KEYS.map((key) => [key, used[key] && key + used[key].ending]);
    const lspec = strToU8(writeLspec({ ...Object.fromEntries(paths), ...this.numbers }));
    const { parts, errors, warnings } = await inspectSkin({
      fileName: `${this.fileName}.Lspec`,
      lspec,
      find: async (path) => used[path.split('.')[0]]?.bytes,
    });
    const faults = Object.entries(readLspec(lspec).lines).flatMap(([key, line]) =>
      errors.flatMap((error) => (error.line === line ? [[key, error.reason]] : [])),
    );
    return {
      parts,
      errors: Object.fromEntries(faults),
      warnings: warnings.flatMap(({ colours }) => colours ?? []),
    };
  }

  #usedFile(key: FileKey): { ending: string; bytes: Uint8Array } | undefined {
    const [file, picture] = [this.files[key], this.pictureAt(key)];
    if (!file) return undefined;
    if (key === 'Music' || !picture || (isReady(key, picture) && !file.fit.marksWell)) {
      return { ending: /\.\w{1,5}$/.exec(file.name)?.[0] ?? '', bytes: file.bytes };
    }
    return { ending: '.png', bytes: fittedPng(key, picture, file.fit) };
  }

  async #open(bytes: Uint8Array): Promise<OpenPicture | undefined> {
    if (!this.#pictures.has(bytes)) this.#pictures.set(bytes, await openPicture(bytes));
    return this.#pictures.get(bytes);
  }

  /** WebP and AVIF pictures start as some sounds do, so being a picture comes first. */
  async #put(name: string, bytes: Uint8Array, place?: FileKey): Promise<boolean> {
    const picture = await this.#open(bytes);
    const isSound =
      !picture && !HEIF_PHOTO.test(name) && (isBrowserAudio(bytes) || startsLikeGsm(bytes));
    const key = place ?? (picture ? keyOfPicture(name, picture) : 'Music');
    if (key === 'Music' ? !isSound : !picture) return false;
    const marksWell = !!picture && key !== 'PF' && !isReady(key as PictureKey, picture);
    this.files[key] = { name, bytes, fit: { zoom: 1, x: 0.5, y: 0.5, marksWell } };
    return true;
  }

  async #replace(given: Map<string, Uint8Array>): Promise<void> {
    const { name, values, files } = requireParts(await inspectSkin(findSkins(given)[0]));
    this.name = name;
    this.numbers = Object.fromEntries(NUMBER_KEYS.map((key) => [key, String(values[key] ?? '')]));
    this.files = {};
    for (const key of FILE_KEYS)
      if (files[key]) await this.#put(lastPartOf(values[key]!), files[key], key);
  }
}

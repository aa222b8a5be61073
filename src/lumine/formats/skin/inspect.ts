import { ParlourError } from '../../../core/errors.js';
import { FormatError } from '../../../core/format-error.js';
import { readGbfs } from '../gbfs.js';
import { checkGsm, startsLikeGsm } from '../gsm.js';
import { decodeImage } from '../pictures/decode-image.js';
import { isInside, makePicture, pixelAt, type Picture } from '../pictures/picture.js';
import { backgroundWarnings, sheetWarnings, type SkinWarning } from './colour-limits.js';
import { SCREEN, WELL } from './layout.js';
import {
  describeProblem,
  FILE_KEYS,
  readLspec,
  type FileKey,
  type LspecValues,
  type Problem,
} from './lspec.js';
import { lastPartOf, LSPEC_NAME, type FindFile, type SkinSource } from './paths.js';

const SONG_ARCHIVE = 'gsmsongs.gbfs';
/** How WAV, Ogg, MP3, AAC, FLAC, AIFF, CAF, WebM and MP4 files start. */
const BROWSER_AUDIO = /^(RIFF|OggS|ID3|\xff[\xe0-\xff]|fLaC|FORM|caff|.E\xdf\xa3|....ftyp)/s;

/** A skin that has no errors. */
export interface SkinParts {
  name: string;
  values: LspecValues;
  files: Partial<Record<FileKey, Uint8Array>>;
  /** The whole screen, with `InnerBG` in its place. */
  background: Picture;
  /** 192×120, with the transparent colour made so. */
  sheet: Picture;
}

export interface Inspection {
  fileName: string;
  errors: Problem[];
  warnings: SkinWarning[];
  parts?: SkinParts;
}

function fail(reason: string): never {
  throw new FormatError('bad-skin', reason);
}

export function isBrowserAudio(bytes: Uint8Array): boolean {
  return BROWSER_AUDIO.test(String.fromCharCode(...bytes.subarray(0, 8)));
}

async function findSong(find: FindFile, path: string): Promise<Uint8Array | undefined> {
  const archive = await find(SONG_ARCHIVE);
  return archive && readGbfs(archive).get(path);
}

/** A name beyond ASCII may be there and yet not be found, if the ZIP or the text is in a code page. */
function whyMissing({ lspec, hasUnclearNames }: SkinSource, path: string): string {
  const isLegacyText = !lspec.includes(0) && new TextDecoder().decode(lspec).includes('\uFFFD');
  const causes = [
    hasUnclearNames && 'the ZIP does not state the code page of its names',
    isLegacyText && 'the .Lspec is not in UTF-8',
  ].filter(Boolean);
  if (!causes.length || !/\P{ASCII}/u.test(lastPartOf(path))) return 'The file is missing.';
  return `The name cannot be matched: ${causes.join(', and ')}. Give the file a name of the letters A to Z, or use UTF-8.`;
}

function checkMusic(path: string, bytes: Uint8Array): void {
  if (isBrowserAudio(bytes)) return;
  if (startsLikeGsm(bytes) || /\.gsm$/i.test(path)) checkGsm(bytes);
  else fail('It is no GSM, WAV, MP3, Ogg, FLAC, AAC or WebM sound.');
}

/** Of a whole screen, `InnerBG` and `PF` use the well's part. */
function readPicture(key: FileKey, bytes: Uint8Array): Picture {
  const picture = decodeImage(bytes);
  const sizes = (key === 'BG' ? [SCREEN] : [WELL, SCREEN]).map(
    ({ width, height }) => `${width}×${height}`,
  );
  const size = `${picture.width}×${picture.height}`;
  if (!sizes.includes(size)) fail(`It is ${size}, but must be ${sizes.join(' or ')}.`);
  if (key === 'BG' || picture.width === WELL.width) return picture;
  return makePicture(WELL.width, WELL.height, (x, y) => pixelAt(picture, x + WELL.x, y + WELL.y));
}

function compose(outer: Picture, inner?: Picture): Picture {
  return makePicture(SCREEN.width, SCREEN.height, (x, y) =>
    inner && isInside(WELL, x, y) ? pixelAt(inner, x - WELL.x, y - WELL.y) : pixelAt(outer, x, y),
  );
}

function keyOut(sheet: Picture): Picture {
  const clear = pixelAt(sheet, 0, 0);
  return makePicture(sheet.width, sheet.height, (x, y) =>
    pixelAt(sheet, x, y) === clear ? 0 : pixelAt(sheet, x, y),
  );
}

/** Reads a skin with all its files, and lists every error and warning by line. */
export async function inspectSkin(source: SkinSource): Promise<Inspection> {
  const { fileName, lspec, find } = source;
  const { values, lines, errors, warnings } = readLspec(lspec);
  const files: SkinParts['files'] = {};
  const pictures: Partial<Record<FileKey, Picture>> = {};
  const read = async (key: FileKey, path: string): Promise<void> => {
    try {
      const found = (await find(path)) ?? (key === 'Music' && (await findSong(find, path)));
      const bytes = (files[key] = found || fail(whyMissing(source, path)));
      if (key === 'Music') checkMusic(path, bytes);
      else pictures[key] = readPicture(key, bytes);
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      errors.push({
        line: lines[key],
        reason: `${key}, ${lastPartOf(path).slice(0, 80)}: ${error.message}`,
      });
    }
  };
  await Promise.all(FILE_KEYS.map((key) => values[key] && read(key, values[key])));
  const background = pictures.BG && compose(pictures.BG, pictures.InnerBG);
  const sheet = pictures.PF && keyOut(pictures.PF);
  if (background) warnings.push(...backgroundWarnings(background, lines));
  if (sheet) warnings.push(...sheetWarnings(sheet, lines));
  for (const problems of [errors, warnings])
    problems.sort((first, second) => (first.line ?? 0) - (second.line ?? 0));
  const name = fileName.replace(LSPEC_NAME, '');
  const parts =
    background && sheet && !errors.length ? { name, values, files, background, sheet } : undefined;
  return { fileName, errors, warnings, parts };
}

/** The skin, or its first error with the file and the line. */
export function requireParts({ fileName, errors, parts }: Inspection): SkinParts {
  if (parts) return parts;
  throw new ParlourError('bad-skin', `${fileName}: ${describeProblem(errors[0])}`);
}

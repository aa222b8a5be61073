import { ParlourError } from '../../../core/errors.js';
import { download } from '../../../shell/index.js';
import { MAX_FILE_BYTES } from '../../formats/limits.js';
import { inspectSkin, requireParts, type SkinParts } from '../../formats/skin/inspect.js';
import { checkFileSizes, findSkins } from '../../formats/skin/lskin.js';
import { describeProblem, readLspec } from '../../formats/skin/lspec.js';
import { lastPartOf, placesOf, type FindFile, type SkinSource } from '../../formats/skin/paths.js';
import { isZip } from '../../formats/zip.js';
import { MAX_SKINS } from '../../rules/left/pace.js';
import { pixelLook } from './pixel-look.js';
import type { Skin } from './skin.js';

/** A file's name may hold spaces, so a URL ends only after its ending, or where a full one starts. */
const BETWEEN_URLS = /(?<=\.(?:lspec|lskin|zip)(?:[?#]\S*)?)[\s,]+|[\s,]+(?=https?:|blob:|\/)/i;

/** Some servers answer with a page, not an error, for a file that they lack. */
function isPage(bytes: Uint8Array): boolean {
  return /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(bytes.subarray(0, 40)));
}

async function downloadIfThere(url: string): Promise<Uint8Array | undefined> {
  try {
    const bytes = await download(url, MAX_FILE_BYTES);
    return isPage(bytes) ? undefined : bytes;
  } catch (error) {
    if (/larger than|broke off|sent nothing/.test((error as Error).message)) throw error;
    return undefined;
  }
}

/** A server lists no files, so each place is tried as written and in lower case. */
function finderAt(url: string): FindFile {
  return async (path) => {
    const relative = placesOf(path).flatMap((steps) =>
      [steps, steps.map((step) => step.toLowerCase())].map((spelt) =>
        spelt.map(encodeURIComponent).join('/'),
      ),
    );
    const base = new URL(url, document.baseURI);
    if (!base.pathname.startsWith('/')) return undefined;
    for (const place of new Set(relative.map((steps) => new URL(steps, base).href))) {
      const bytes = await downloadIfThere(place);
      if (bytes) return bytes;
    }
    return undefined;
  };
}

async function sourcesAt(url: string): Promise<SkinSource[]> {
  const bytes = await download(url, MAX_FILE_BYTES);
  if (isPage(bytes)) throw new ParlourError('bad-skin', `${url} is a web page, not a skin.`);
  if (isZip(bytes)) return findSkins(new Map([['archive', bytes]]));
  return [{ fileName: lastPartOf(url.split(/[?#]/)[0]), lspec: bytes, find: finderAt(url) }];
}

export async function readSkins(sources: SkinSource[]): Promise<SkinParts[]> {
  return (await Promise.all(sources.map(inspectSkin))).map(requireParts);
}

/** Faults of the text alone. The hardware's colour limits are for the skin's author, not for a page. */
export function warningsOf(sources: SkinSource[]): string[] {
  return sources.flatMap(({ fileName, lspec }) =>
    readLspec(lspec).warnings.map((warning) => `${fileName}: ${describeProblem(warning)}`),
  );
}

export async function sourcesAtUrls(urls: string): Promise<SkinSource[]> {
  const list = urls
    .split(BETWEEN_URLS)
    .filter(Boolean)
    .slice(0, MAX_SKINS + 1);
  const sources = (await Promise.all(list.map(sourcesAt))).flat();
  if (sources.length > MAX_SKINS)
    throw new ParlourError('bad-skin', `There are more than ${MAX_SKINS} skins.`);
  return sources;
}

export async function readFiles(files: File[]): Promise<Map<string, Uint8Array>> {
  checkFileSizes(files);
  const read = async (file: File): Promise<[string, Uint8Array]> => {
    const bytes = await file.arrayBuffer().catch(() => {
      throw new ParlourError(
        'bad-skin',
        `${file.name} cannot be read. If it is a folder, open the files in it.`,
      );
    });
    return [file.name, new Uint8Array(bytes)];
  };
  return new Map(await Promise.all(files.map(read)));
}

export function skinOf(parts: SkinParts): Skin {
  const { MusicBPM, MoveFreq, RotateFreq, BlawkFreq } = parts.values;
  return {
    id: 'own',
    bpm: MusicBPM,
    pitches: { move: MoveFreq, rotate: RotateFreq, blawk: BlawkFreq },
    look: (width, height) => pixelLook(parts, width, height),
    loadTrack: async (context) =>
      parts.files.Music && (await import('./recording.js')).loadRecording(context, parts),
  };
}

import { ParlourError } from '../../core/errors.js';
import { download, messageTable, type ScreenContext } from '../../shell/index.js';
import { MAX_LEVELSET_BYTES, type Chapter, type Levelset } from '../formats/levelset.js';
import { parseLevelset } from '../formats/parse-levelset.js';
import type { LevelsetFile } from '../options.js';
import type { LevelSource } from './level-source.js';
import { addressOf } from './provenance.js';
import { sourceOf } from './set-source.js';

export const messages = messageTable('marbles-file', {
  partial: 'Only some levels could be read. {problem}',
});

/** An error names the file, if there is a `name`. */
export function parseNamed(file: LevelsetFile, name?: string): Levelset {
  try {
    return parseLevelset(file);
  } catch (error) {
    if (!name || !(error instanceof ParlourError)) throw error;
    throw new ParlourError(error.code, `${name}: ${error.message}`);
  }
}

/** Tells the player if the file breaks off. */
export function readChapters(context: ScreenContext, file: LevelsetFile, name?: string): Chapter[] {
  const { chapters, warnings } = parseNamed(file, name);
  const problem = warnings.at(-1)?.message;
  if (problem) {
    context.voice.report(
      'levelset-warning',
      problem,
      context.translator(messages)('partial', { problem }),
    );
  }
  return chapters;
}

/** One byte past the limit is enough for the reader to refuse it. */
export function bytesOf(file: File): Promise<ArrayBuffer> {
  return file.slice(0, MAX_LEVELSET_BYTES + 1).arrayBuffer();
}

export function fileSource(context: ScreenContext, id: string, file: LevelsetFile): LevelSource {
  return sourceOf(id, readChapters(context, file));
}

/** The id has no query: saves and streaks must outlast a new version or signature there. */
export async function urlSource(context: ScreenContext, src: string): Promise<LevelSource> {
  const chapters = readChapters(context, await download(src, MAX_LEVELSET_BYTES), src);
  const url = new URL(src, document.baseURI);
  return sourceOf(`url:${url.pathname}`, chapters, addressOf(url));
}

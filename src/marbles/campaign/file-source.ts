import { ParlourError } from '../../core/errors.js';
import { fingerprint } from '../../core/hash.js';
import { download, messageTable, type ScreenContext } from '../../shell/index.js';
import { MAX_LEVELSET_BYTES, type Chapter, type Levelset } from '../formats/levelset.js';
import { parseLevelset } from '../formats/parse-levelset.js';
import type { LevelsetFile } from '../options.js';
import type { LevelSource } from './level-source.js';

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

/** Progress goes by a level's own tiles, so that it survives when the file around it is edited. */
export function fileSource(
  context: ScreenContext,
  id: string,
  file: LevelsetFile,
  name?: string,
): LevelSource {
  const chapters = readChapters(context, file, name);
  const puzzles = chapters.flatMap(({ levels }) => levels);
  return {
    id,
    chapters: chapters.map(({ levels, ...chapter }) => ({
      ...chapter,
      keys: levels.map(({ map, figure }) => fingerprint([map, figure])),
    })),
    puzzle: (level) => puzzles[level - 1],
  };
}

export async function urlSource(context: ScreenContext, src: string): Promise<LevelSource> {
  const file = await download(src, MAX_LEVELSET_BYTES);
  // Without the query: sites add a version there, and progress must outlast it.
  return fileSource(context, `url:${new URL(src, document.baseURI).pathname}`, file, src);
}

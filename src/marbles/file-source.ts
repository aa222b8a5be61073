import { ParlourError } from '../core/errors.js';
import { fingerprint } from '../core/hash.js';
import { download } from '../shell/download.js';
import type { Shell } from '../shell/shell.js';
import { messageTable } from '../shell/translation.js';
import { MAX_LEVELSET_BYTES } from './formats/levelset.js';
import { parseLevelset } from './formats/parse-levelset.js';
import type { LevelSource } from './level-source.js';

export const messages = messageTable('marbles-file', {
  partial: 'Only some levels could be read. {problem}',
});

/** Progress goes by a level's own tiles, so that it survives when the file around it is edited. */
export function fileSource(
  shell: Shell,
  id: string,
  file: string | Uint8Array | ArrayBuffer,
): LevelSource {
  const { chapters, warnings } = parseLevelset(file);
  const problem = warnings.at(-1)?.message;
  if (problem) {
    shell.report('levelset-warning', problem, shell.translator(messages)('partial', { problem }));
  }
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

export async function urlSource(shell: Shell, src: string): Promise<LevelSource> {
  const file = await download(src, MAX_LEVELSET_BYTES);
  try {
    // Without the query: sites add a version there, and progress must outlast it.
    return fileSource(shell, `url:${new URL(src, document.baseURI).pathname}`, file);
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw new ParlourError(error.code, `${src}: ${error.message}`);
  }
}

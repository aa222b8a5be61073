import { ParlourError } from '../../core/errors.js';
import { download } from '../../shell/download.js';
import { saveFile } from '../../shell/save-file.js';
import { messages as fileMessages } from '../file-source.js';
import { MAX_LEVELSET_BYTES } from '../formats/levelset.js';
import { parseLevelset } from '../formats/parse-levelset.js';
import { writeLevelset } from '../formats/write-levelset.js';
import { draftOf, numberOf, type Draft } from './draft.js';
import type { EditorGame } from './game.js';
import { fatalProblemOf } from './problems.js';

export const MAX_NAME_LENGTH = 80;

function readDraft(
  { shell }: EditorGame,
  file: string | Uint8Array | ArrayBuffer,
  name?: string,
): Draft {
  const { chapters, warnings } = parseLevelset(file);
  const problem = warnings.at(-1)?.message;
  if (problem) {
    shell.report(
      'levelset-warning',
      problem,
      shell.translator(fileMessages)('partial', { problem }),
    );
  }
  return draftOf(chapters, name?.slice(0, MAX_NAME_LENGTH));
}

/** The host's levelset, or else a new one. */
export async function firstDraft(editor: EditorGame): Promise<Draft> {
  const { levelset, src } = editor.element;
  if (levelset) return readDraft(editor, levelset);
  if (!src) return draftOf();
  const name = new URL(src, document.baseURI).pathname.split('/').at(-1) || undefined;
  return readDraft(editor, await download(src, MAX_LEVELSET_BYTES), name);
}

export function replaceDraft({ desk, shell, words }: EditorGame, draft: Draft): void {
  desk.edit(draft);
  shell.say(words('replaced'));
}

/** A file without a readable level throws, and changes nothing. */
export async function openFile(editor: EditorGame, file: File): Promise<void> {
  const bytes = await file.slice(0, MAX_LEVELSET_BYTES + 1).arrayBuffer();
  try {
    replaceDraft(editor, readDraft(editor, bytes, file.name));
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw new ParlourError(error.code, `${file.name}: ${error.message}`);
  }
}

/** Why the draft cannot be written, if it cannot. */
export function obstacleOf({ desk: { draft }, words }: EditorGame): string | undefined {
  for (const [chapter, { levels }] of draft.chapters.entries()) {
    const level = levels.findIndex(fatalProblemOf);
    if (level < 0) continue;
    const { key, values } = fatalProblemOf(levels[level])!;
    const number = numberOf({ ...draft, chapter, level });
    return words('fixFirst', { level: number, problem: words(key, values) });
  }
  return undefined;
}

/** Without the characters that a browser would replace in saving, so that the snippet names the real file. */
function fileNameOf({ fileName }: Draft): string {
  return (
    fileName.replace(/[\\/:*?"<>|~%]/g, '-').replace(/^[\s.]+|[\s.]+$/g, '') || draftOf().fileName
  );
}

export function downloadDraft(draft: Draft): void {
  // As `text/plain`, a name without an extension would gain one.
  saveFile(fileNameOf(draft), writeLevelset(draft), 'application/octet-stream');
}

export function snippetOf(draft: Draft): string {
  const loader = [...document.scripts].find(({ src }) => /\/parlour(\.all)?\.js(\?|$)/.test(src));
  return [
    `<script src="${loader?.src ?? 'parlour.js'}" defer></script>`,
    `<marbles-board src="${encodeURIComponent(fileNameOf(draft))}"></marbles-board>`,
  ].join('\n');
}

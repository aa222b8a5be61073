import { download } from '../../shell/download.js';
import { saveFile } from '../../shell/save-file.js';
import { bytesOf, readChapters, type LevelsetFile } from '../campaign/file-source.js';
import { MAX_LEVELSET_BYTES } from '../formats/levelset.js';
import { writeLevelset } from '../formats/write-levelset.js';
import { draftOf, numberOf, type Draft } from './draft.js';
import type { EditorGame } from './game.js';
import { fatalProblemOf } from './problems.js';

export const MAX_NAME_LENGTH = 80;

function readDraft({ shell }: EditorGame, file: LevelsetFile, name?: string): Draft {
  return draftOf(readChapters(shell, file, name), name?.slice(0, MAX_NAME_LENGTH));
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
  replaceDraft(editor, readDraft(editor, await bytesOf(file), file.name));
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

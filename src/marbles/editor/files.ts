import { download, type ScreenContext } from '../../shell/index.js';
import { saveFile } from '../../shell/late.js';
import { bytesOf, readChapters } from '../campaign/file-source.js';
import { MAX_LEVELSET_BYTES } from '../formats/levelset.js';
import { writeLevelset } from '../formats/write-levelset.js';
import type { LevelsetFile, MarblesAttributes } from '../options.js';
import { draftOf, numberOf, type Draft } from './draft.js';
import type { EditorView } from './model.js';
import { fatalProblemOf } from './problems.js';

export const MAX_NAME_LENGTH = 80;

function readDraft(context: ScreenContext, file: LevelsetFile, name?: string): Draft {
  return draftOf(readChapters(context, file, name), name?.slice(0, MAX_NAME_LENGTH));
}

/** The host's levelset, or else a new one. */
export async function firstDraft(
  context: ScreenContext,
  { levelset, src }: MarblesAttributes,
): Promise<Draft> {
  if (levelset) return readDraft(context, levelset);
  if (!src) return draftOf();
  const name = new URL(src, document.baseURI).pathname.split('/').at(-1) || undefined;
  return readDraft(context, await download(src, MAX_LEVELSET_BYTES), name);
}

export function replaceDraft({ desk, context, words }: EditorView, draft: Draft): void {
  desk.edit(draft);
  context.voice.say(words('replaced'));
}

/** A file without a readable level throws, and changes nothing. */
export async function openFile(editor: EditorView, file: File): Promise<void> {
  replaceDraft(editor, readDraft(editor.context, await bytesOf(file), file.name));
}

/** Why the draft cannot be written, if it cannot. */
export function obstacleOf({ desk: { draft }, words }: EditorView): string | undefined {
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

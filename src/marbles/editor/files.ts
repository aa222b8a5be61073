import { download, type ScreenContext } from '../../shell/index.js';
import { confirm, saveFile, snippetWith } from '../../shell/late.js';
import { bytesOf, readChapters } from '../campaign/file-source.js';
import { MAX_LEVELSET_BYTES } from '../formats/levelset.js';
import { writeLevelset } from '../formats/write-levelset.js';
import type { LevelsetFile, MarblesAttributes } from '../options.js';
import { draftOf, levelsIn, numberOf, puzzleOf, type Draft } from './draft.js';
import type { EditorView } from './model.js';
import { fatalProblemOf } from './problems.js';
import { uncheckedOf, warningsOf } from './warnings.js';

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
  const faulty = levelsIn(draft).find((place) => fatalProblemOf(puzzleOf(place)));
  if (!faulty) return undefined;
  const { key, values } = fatalProblemOf(puzzleOf(faulty))!;
  return words('fixFirst', { level: numberOf(faulty), problem: words(key, values) });
}

/** Without the characters that a browser would replace in saving, so that the snippet names the real file. */
function fileNameOf({ fileName }: Draft): string {
  return (
    fileName.replace(/[\\/:*?"<>|~%]/g, '-').replace(/^[\s.]+|[\s.]+$/g, '') || draftOf().fileName
  );
}

async function mayDownload(editor: EditorView): Promise<boolean> {
  const { context, words, limitChecker } = editor;
  await limitChecker.hurry();
  const [[first, ...others], { length: count }] = [warningsOf(editor), uncheckedOf(editor)];
  const question = [
    first?.text,
    others.length && words('moreLevels', { count: others.length }),
    count && words('stillChecking', { count }),
  ].filter(Boolean);
  return !question.length || confirm(context, question.join(' '), words('downloadAnyway'));
}

/** Asks first, unless every level is known to be winnable. */
export async function downloadDraft(editor: EditorView): Promise<void> {
  const { draft } = editor.desk;
  if (!(await mayDownload(editor))) return;
  // As `text/plain`, a name without an extension would gain one.
  saveFile(fileNameOf(draft), writeLevelset(draft), 'application/octet-stream');
}

export function snippetOf(draft: Draft): string {
  return snippetWith(
    `<marbles-board src="${encodeURIComponent(fileNameOf(draft))}"></marbles-board>`,
  );
}

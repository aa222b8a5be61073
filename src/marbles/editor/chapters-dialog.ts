import { html, type TemplateResult } from 'lit';
import { renderIcon, runAction, type KeyOf } from '../../shell/index.js';
import { choiceField, switchField, type Dialog } from '../../shell/late.js';
import { messages as dialogMessages } from '../dialogs/messages.js';
import { TILE_SETS, type Chapter } from '../formats/levelset.js';
import type { Puzzle } from '../rules/types.js';
import { renderThumbnail, thumbnailStyles } from '../view/thumbnail.js';
import {
  addChapter,
  addLevel,
  chapterOf,
  deleteChapter,
  deleteLevel,
  editChapter,
  levelsIn,
  moveChapter,
  moveLevel,
  numberOf,
  puzzleOf,
  setTimed,
  type Draft,
} from './draft.js';
import { textField } from './fields.js';
import { editorIcons } from './icons.js';
import type { messages } from './messages.js';
import type { EditorView } from './model.js';
import { problemsOf } from './problems.js';
import { warningOf } from './warnings.js';

type Word = KeyOf<typeof messages>;
type Operation = [label: Word, icon: string, result: Draft | undefined, refusal: Word];

export function chapterTitle({ context }: EditorView, { name }: Chapter, index: number): string {
  return name || context.translator(dialogMessages)('chapterNumber', { number: index + 1 });
}

function renderOperations(
  editor: EditorView,
  heading: string,
  operations: Operation[],
): TemplateResult {
  const { desk, words, context } = editor;
  const renderOperation = ([key, icon, result, refusal]: Operation): TemplateResult => {
    const run = (): void => {
      desk.edit(result!);
      context.voice.announce(editor.text('level', { level: numberOf(result!) }));
    };
    const action = { id: key, label: words(key), disabled: !result, refusal: words(refusal), run };
    return html`<button
      class="tool"
      title=${words(key)}
      aria-label=${words(key)}
      aria-disabled=${!result}
      @click=${() => runAction(context, action)}
    >
      ${renderIcon(icon)}
    </button>`;
  };
  return html`<div class="operations"><b>${heading}</b>${operations.map(renderOperation)}</div>`;
}

function renderChapter(editor: EditorView, chapter: number): TemplateResult {
  const { desk, words, text } = editor;
  const { draft } = desk;
  const renderLevel = (puzzle: Puzzle, level: number): TemplateResult => {
    const number = numberOf({ ...draft, chapter, level });
    const isFaulty = problemsOf(puzzle).length > 0 || !!warningOf(editor, puzzle);
    return html`<button
      class="miniature"
      aria-label=${isFaulty ? words('faultyLevel', { level: number }) : text('level', { level: number })}
      aria-current=${chapter === draft.chapter && level === draft.level}
      @click=${() => desk.show({ ...desk.draft, chapter, level })}
    >
      ${renderThumbnail(puzzle)}<span class=${isFaulty ? 'problem' : ''}
        >${number}${isFaulty ? ' !' : ''}</span
      >
    </button>`;
  };
  const { levels, tileSet } = draft.chapters[chapter];
  return html`<h3>${chapterTitle(editor, draft.chapters[chapter], chapter)}</h3>
    <div class="miniatures" data-tiles=${tileSet}>${levels.map(renderLevel)}</div>`;
}

function renderChapterFields({ desk, words, context }: EditorView): TemplateResult {
  const text = context.translator(dialogMessages);
  const { name, author, tileSet, open } = chapterOf(desk.draft);
  const change = (changes: Partial<Chapter>, gesture?: unknown): void =>
    desk.edit(editChapter(desk.draft, changes), gesture);
  const tileSets = TILE_SETS.map((choice) => [choice, text(choice)] as const);
  return html`${textField(words('chapterName'), name, (name, gesture) => change({ name }, gesture))}
  ${textField(words('author'), author, (author, gesture) => change({ author }, gesture))}
  ${choiceField(text('tileSet'), tileSet, tileSets, (tileSet) => change({ tileSet }))}
  ${switchField(words('openChapter'), open, (open) => change({ open }))}
  ${switchField(words('timed'), !!puzzleOf(desk.draft).timed, (timed) => desk.edit(setTimed(desk.draft, timed)))}`;
}

export function chaptersDialog(editor: EditorView): Dialog {
  return {
    title: editor.words('chapters'),
    size: 'large',
    styles: [thumbnailStyles],
    render() {
      const { draft } = editor.desk;
      const [isFirst, isLast] = [1, levelsIn(draft).length].map((end) => end === numberOf(draft));
      return html`${draft.chapters.map((_, chapter) => renderChapter(editor, chapter))}
        <div class="arranging">
          ${renderOperations(editor, editor.text('level', { level: numberOf(draft) }), [
            ['addLevel', editorIcons.add, addLevel(draft), 'levelCount'],
            ['copyLevel', editorIcons.copy, addLevel(draft, puzzleOf(draft)), 'levelCount'],
            [
              'levelEarlier',
              editorIcons.earlier,
              moveLevel(draft, -1),
              isFirst ? 'noFurther' : 'levelCount',
            ],
            [
              'levelLater',
              editorIcons.later,
              moveLevel(draft, 1),
              isLast ? 'noFurther' : 'levelCount',
            ],
            ['deleteLevel', editorIcons.delete, deleteLevel(draft), 'levelCount'],
          ])}
          ${renderOperations(editor, chapterTitle(editor, chapterOf(draft), draft.chapter), [
            ['addChapter', editorIcons.add, addChapter(draft), 'chapterCount'],
            ['chapterEarlier', editorIcons.earlier, moveChapter(draft, -1), 'noFurther'],
            ['chapterLater', editorIcons.later, moveChapter(draft, 1), 'noFurther'],
            ['deleteChapter', editorIcons.delete, deleteChapter(draft), 'chapterCount'],
          ])}
        </div>
        ${renderChapterFields(editor)}`;
    },
  };
}

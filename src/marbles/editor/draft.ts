import { clamp, range } from '../../core/lists.js';
import type { Chapter } from '../formats/levelset.js';
import { MAX_LIMIT } from '../rules/puzzle-faults.js';
import type { Cell, Puzzle } from '../rules/types.js';

export const MAX_ENTRIES = 10;
/** What a time limit allows for each move of a solution, with the thinking before it. */
const SECONDS_PER_MOVE = 15;

export type Part = 'map' | 'figure';

/** A levelset being written, and the level that is on the table. Edits give a new draft. */
export interface Draft {
  fileName: string;
  chapters: Chapter[];
  chapter: number;
  level: number;
}

export const STARTER: Puzzle = {
  limit: 2,
  figure: ['12 ', '   '],
  map: ['aaaaaaaaa', 'a1      a', ...range(4).map(() => 'a       a'), 'a      2a', 'aaaaaaaaa'],
};

export function limitFor(moves: number, timed?: boolean): number {
  return clamp(Math.round(timed ? moves * SECONDS_PER_MOVE : moves), 1, MAX_LIMIT);
}

/** The limit changes its unit, and so its figure. */
function withTiming(puzzle: Puzzle, timed?: boolean): Puzzle {
  const moves = puzzle.timed ? puzzle.limit / SECONDS_PER_MOVE : puzzle.limit;
  return { ...puzzle, timed, limit: limitFor(moves, timed) };
}

function newChapter(timed?: boolean): Chapter {
  return {
    name: '',
    author: '',
    tileSet: 'stone',
    open: false,
    levels: [withTiming(STARTER, timed)],
  };
}

export function draftOf(
  chapters: Chapter[] = [{ ...newChapter(), open: true }],
  fileName = 'my-levels',
): Draft {
  return { fileName, chapters, chapter: 0, level: 0 };
}

export function chapterOf(draft: Draft): Chapter {
  return draft.chapters[draft.chapter];
}

export function puzzleOf(draft: Draft): Puzzle {
  return chapterOf(draft).levels[draft.level];
}

/** The draft with each of its levels on the table in turn. */
export function levelsIn(draft: Draft): Draft[] {
  return draft.chapters.flatMap(({ levels }, chapter) =>
    levels.map((_, level) => ({ ...draft, chapter, level })),
  );
}

/** A level's number, from 1 across the set. */
export function numberOf({ chapters, chapter, level }: Draft): number {
  return chapters.slice(0, chapter).flatMap(({ levels }) => levels).length + level + 1;
}

export function editChapter(draft: Draft, changes: Partial<Chapter>): Draft {
  return {
    ...draft,
    chapters: draft.chapters.with(draft.chapter, { ...chapterOf(draft), ...changes }),
  };
}

export function editPuzzle(draft: Draft, changes: Partial<Puzzle>): Draft {
  const levels = chapterOf(draft).levels.with(draft.level, { ...puzzleOf(draft), ...changes });
  return editChapter(draft, { levels });
}

export function paint(draft: Draft, part: Part, { x, y }: Cell, tile: string): Draft {
  const rows = puzzleOf(draft)[part];
  return editPuzzle(draft, { [part]: rows.with(y, [...rows[y]].with(x, tile).join('')) });
}

/** Grows and shrinks just inside a closing wall, so that a walled map stays walled. */
function resized<Item>(items: Item[], length: number, filler: Item, isWalled: boolean): Item[] {
  const tail = isWalled ? items.slice(-1) : [];
  const body = items.slice(0, items.length - tail.length);
  return [...range(length - tail.length).map((index) => body[index] ?? filler), ...tail];
}

export function resize(draft: Draft, part: Part, width: number, height: number): Draft {
  const isSolid = (tiles: string): boolean => part === 'map' && /^[abc.]+$/.test(tiles);
  const old = puzzleOf(draft)[part];
  const hasRightWall = isSolid(old.map((row) => row.at(-1)).join(''));
  const rows = old.map((row) =>
    resized([...row], width, isSolid(row) ? row.at(-2)! : ' ', hasRightWall).join(''),
  );
  const side = (column: number): string =>
    isSolid(rows.map((row) => row.at(column)).join('')) ? rows.at(-2)!.at(column)! : ' ';
  const emptyRow = side(0) + ' '.repeat(width - 2) + side(-1);
  return editPuzzle(draft, { [part]: resized(rows, height, emptyRow, isSolid(rows.at(-1)!)) });
}

export function setTimed(draft: Draft, timed: boolean): Draft {
  const chapters = draft.chapters.map((chapter) => ({
    ...chapter,
    levels: chapter.levels.map((level) => withTiming(level, timed)),
  }));
  return { ...draft, chapters };
}

function insertLevel(draft: Draft, level: number, puzzle: Puzzle): Draft {
  return editChapter(
    { ...draft, level },
    { levels: chapterOf(draft).levels.toSpliced(level, 0, puzzle) },
  );
}

function swapped<Item>(items: Item[], first: number, second: number): Item[] {
  return items.with(first, items[second]).with(second, items[first]);
}

/** Each of the following gives undefined where it cannot be done. */
export function addLevel(
  draft: Draft,
  puzzle: Puzzle = withTiming(STARTER, puzzleOf(draft).timed),
): Draft | undefined {
  const isFull = chapterOf(draft).levels.length === MAX_ENTRIES;
  return isFull ? undefined : insertLevel(draft, draft.level + 1, puzzle);
}

export function deleteLevel(draft: Draft): Draft | undefined {
  const levels = chapterOf(draft).levels.toSpliced(draft.level, 1);
  if (!levels.length) return undefined;
  return editChapter({ ...draft, level: Math.min(draft.level, levels.length - 1) }, { levels });
}

/** Past the end of its chapter, a level goes into the neighbouring one. */
export function moveLevel(draft: Draft, step: 1 | -1): Draft | undefined {
  const { levels } = chapterOf(draft);
  const level = draft.level + step;
  if (levels[level]) {
    return editChapter({ ...draft, level }, { levels: swapped(levels, draft.level, level) });
  }
  const chapter = draft.chapter + step;
  const length = draft.chapters[chapter]?.levels.length ?? MAX_ENTRIES;
  const without = deleteLevel(draft);
  if (!without || length === MAX_ENTRIES) return undefined;
  return insertLevel({ ...without, chapter }, step > 0 ? 0 : length, puzzleOf(draft));
}

export function addChapter(draft: Draft): Draft | undefined {
  if (draft.chapters.length === MAX_ENTRIES) return undefined;
  const chapter = draft.chapter + 1;
  const added = { ...newChapter(puzzleOf(draft).timed), author: chapterOf(draft).author };
  return { ...draft, chapters: draft.chapters.toSpliced(chapter, 0, added), chapter, level: 0 };
}

export function deleteChapter(draft: Draft): Draft | undefined {
  const chapters = draft.chapters.toSpliced(draft.chapter, 1);
  if (!chapters.length) return undefined;
  return { ...draft, chapters, chapter: Math.min(draft.chapter, chapters.length - 1), level: 0 };
}

export function moveChapter(draft: Draft, step: 1 | -1): Draft | undefined {
  const chapter = draft.chapter + step;
  if (!draft.chapters[chapter]) return undefined;
  return { ...draft, chapter, chapters: swapped(draft.chapters, draft.chapter, chapter) };
}

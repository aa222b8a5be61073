import type { Puzzle } from '../rules/types.js';
import { excessInLMarbles } from '../solver/verdict.js';
import { levelsIn, numberOf, puzzleOf, type Draft } from './draft.js';
import type { EditorView } from './model.js';
import { fatalProblemOf } from './problems.js';

type Judge = Pick<EditorView, 'notebook' | 'words' | 'desk'>;

const WARNINGS = {
  unsolvable: 'unsolvable',
  undecided: 'unsolved',
  'over-limit': 'overLimit',
  'too-fast': 'tooFast',
} as const;

/** What is said of one level of the set. */
export interface Remark {
  /** The draft with that level on the table. */
  place: Draft;
  text: string;
}

/** Why a level that has been checked is not known to be winnable. */
export function warningOf({ notebook, words }: Judge, puzzle: Puzzle): string | undefined {
  const verdict = notebook.verdictOn(puzzle);
  if (!verdict || verdict === 'winnable') return undefined;
  return words(WARNINGS[verdict], {
    count: notebook.entryOf(puzzle).lowerBound,
    limit: puzzle.limit,
  });
}

/** The warning, or else how far the check has come. */
export function findingOf(judge: Judge, puzzle: Puzzle): string {
  const { notebook, words } = judge;
  if (fatalProblemOf(puzzle)) return '';
  if (!notebook.verdictOn(puzzle)) return words('checking');
  const { moves, optimal } = notebook.entryOf(puzzle);
  return warningOf(judge, puzzle) ?? words(optimal ? 'proven' : 'unproven', { count: moves! });
}

function remarksOn(
  { desk, words }: Judge,
  remarkOn: (puzzle: Puzzle) => string | undefined,
): Remark[] {
  return levelsIn(desk.draft).flatMap((place) => {
    const remark = remarkOn(puzzleOf(place));
    return remark ? { place, text: words('aboutLevel', { level: numberOf(place), remark }) } : [];
  });
}

export function warningsOf(judge: Judge): Remark[] {
  return remarksOn(judge, (puzzle) => warningOf(judge, puzzle));
}

export function uncheckedOf(judge: Judge): Puzzle[] {
  const isDue = (puzzle: Puzzle): boolean =>
    !fatalProblemOf(puzzle) && !judge.notebook.verdictOn(puzzle);
  return levelsIn(judge.desk.draft).map(puzzleOf).filter(isDue);
}

export function lmarblesNotesOf(judge: Judge): Remark[] {
  return remarksOn(judge, (puzzle) => {
    const count = excessInLMarbles(puzzle, judge.notebook.entryOf(puzzle).solution);
    return count ? judge.words('tightInLMarbles', { count, limit: puzzle.limit }) : undefined;
  });
}

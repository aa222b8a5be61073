import { Sheet } from './sheet.js';
import { firstStep, strikeOut } from './techniques.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What par allows for an empty cell, and for a step beyond singles, at each level. */
const CELL_SECONDS = [7, 9, 10, 11];
const STEP_SECONDS = [0, 30, 60, 150];

/** The level of each step beyond singles that solves a sheet, always taking the plainest. */
function stepsToSolve(sheet: Sheet): number[] | undefined {
  const levels: number[] = [];
  for (sheet.fillSingles(); sheet.emptyCount; sheet.fillSingles()) {
    const found = firstStep(sheet.candidates);
    if (!found) return undefined;
    strikeOut(sheet.candidates, found[1]);
    levels.push(found[0]);
  }
  return levels;
}

export interface Grade {
  difficulty: Difficulty;
  /** Seconds that earn three stars, in whole half minutes. */
  par: number;
}

/** Undefined for a puzzle that takes more than our techniques. */
export function gradeOf(givens: number[]): Grade | undefined {
  const sheet = Sheet.of(givens);
  const { emptyCount } = sheet;
  sheet.fillSingles(false);
  const isEasy = !sheet.emptyCount;
  const levels = stepsToSolve(sheet);
  if (!levels) return undefined;
  const level = Math.max(isEasy ? 0 : 1, ...levels);
  const seconds = levels.reduce(
    (sum, step) => sum + STEP_SECONDS[step],
    emptyCount * CELL_SECONDS[level],
  );
  return { difficulty: DIFFICULTIES[level], par: 30 * Math.ceil(seconds / 30) };
}

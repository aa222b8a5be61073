import { DIFFICULTIES } from './rules/grade.js';
import { rules, type SudokuConfig } from './rules/sudoku.js';
import { texts } from './texts.js';

/** From Sunday on. */
const WEEK = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'] as const;

/** The part of the definition that draws nothing. */
export const essentials = {
  tag: 'sudoku-grid',
  rules,
  texts,
  options: { difficulty: DIFFICULTIES, givens: String },
  unit: 'seconds' as const,
  daily: (day: string): SudokuConfig => ({ difficulty: WEEK[new Date(day).getUTCDay()] }),
};

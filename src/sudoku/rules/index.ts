import { defineRules } from '../../kit/rules/public.js';
import { rules } from './sudoku.js';

export const sudoku = defineRules(rules);
export type { SudokuConfig, SudokuMove, SudokuState } from './sudoku.js';

import { defineRules } from '../../kit.js';
import { rules } from './sudoku.js';

export const sudoku = defineRules(rules);
export type { SudokuConfig, SudokuMove, SudokuState } from './sudoku.js';

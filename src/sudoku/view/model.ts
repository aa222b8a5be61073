import type { BoardView } from '../../kit.js';
import type { SudokuMove, SudokuState } from '../rules/sudoku.js';

export interface Draft {
  cell?: number;
  isPencil?: boolean;
  /** Which step of the hint is showing, for as long as the digits stay these. */
  hint?: { digits: string; step: number };
}

export type View = BoardView<SudokuState, SudokuMove, Draft>;

export function cursorOf({ draft, state }: View): number {
  return draft.cell ?? state.givens.indexOf('0');
}

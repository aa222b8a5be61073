import { SudokuElement } from './element.js';

export { SudokuElement };

declare global {
  interface HTMLElementTagNameMap {
    'sudoku-grid': SudokuElement;
  }
}

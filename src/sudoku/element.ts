import { defineGame } from '../kit.js';
import { essentials } from './essentials.js';
import { translations } from './texts.js';
import { render } from './view/board.js';
import { giveHint } from './view/hint.js';
import { actions } from './view/input.js';
import type { Draft } from './view/model.js';
import { styles } from './view/styles.js';
import { announce, help, result, sound } from './view/words.js';

/**
 * Sudoku: every puzzle has one solution, and needs no guess.
 *
 * @tag sudoku-grid
 * @attr {'easy' | 'medium' | 'hard' | 'expert'} difficulty - Without it the player chooses, and the daily game rises through the week.
 * @attr {string} givens - A puzzle of your own: 81 digits, row after row, with 0 or a dot for an empty cell.
 * @attr {string} puzzles - The address of an editor's calendar, as CSV or JSON. It makes the game a daily one.
 * @csspart table - The area of the board.
 * @csspart keyboard - The keys on the screen.
 * @cssprop --sudoku-paper - The colour of the grid.
 * @cssprop --sudoku-ink - The colour of the player's digits.
 */
export const SudokuElement = defineGame({
  ...essentials,
  ...{ translations, styles, render, actions, announce, sound, result, help },
  draft: {} as Draft,
  hint: giveHint,
});

export type SudokuElement = InstanceType<typeof SudokuElement>;

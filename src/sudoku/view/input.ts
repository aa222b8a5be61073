import type { GameAction } from '../../kit.js';
import { DIGITS } from '../rules/geometry.js';
import type { SudokuMove, SudokuState } from '../rules/sudoku.js';
import { cursorOf, type Draft, type View } from './model.js';

/** The digit that a cell has already takes itself out. */
export function write(view: View, digit: number): void {
  const [{ state, draft, play, say, text }, cell] = [view, cursorOf(view)];
  const own = Number(state.digits[cell]);
  if (state.givens[cell] !== '0') say(text('isGiven'));
  else if (draft.isPencil && own) say(text('isFilled'));
  else if (digit === own) play({ type: 'erase', cell });
  else play({ type: draft.isPencil ? 'mark' : 'place', cell, digit });
}

function erase(view: View): void {
  const [{ state, play, say, text }, cell] = [view, cursorOf(view)];
  if (state.givens[cell] !== '0') say(text('isGiven'));
  else if (state.digits[cell] !== '0' || state.marks[cell]) play({ type: 'erase', cell });
}

function switchPencil({ draft, setDraft, say, text }: View): void {
  setDraft({ ...draft, isPencil: !draft.isPencil });
  say(text(draft.isPencil ? 'pencilOff' : 'pencilOn'));
}

/** As actions, the digits follow their keys on any layout, and a player can move them. */
export const actions: Record<string, GameAction<SudokuState, SudokuMove, Draft>> = {
  ...Object.fromEntries(
    DIGITS.map((digit) => [
      digit,
      { keys: [`${digit}`], button: false, run: (view: View) => write(view, digit) },
    ]),
  ),
  pencil: { keys: ['m'], pressed: ({ draft }) => !!draft.isPencil, run: switchPencil },
  erase: { keys: ['Backspace', 'Delete', '0'], run: erase },
};

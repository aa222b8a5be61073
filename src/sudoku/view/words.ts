import { html, type GameResult, type Step } from '../../kit.js';
import { clashes, maskOf } from '../rules/geometry.js';
import type { SudokuMove, SudokuState } from '../rules/sudoku.js';
import type { View } from './model.js';

type Played = Step<SudokuState, SudokuMove>;

export function announce({ after, move, text }: Played): string {
  if (move.type === 'erase') return text('erased');
  const { cell, digit } = move;
  if (move.type === 'mark')
    return text(after.marks[cell] & maskOf(digit) ? 'marked' : 'unmarked', { digit });
  if (clashes(after.digits, cell)) return text('clashing', { digit });
  const isStuck =
    !after.digits.includes('0') &&
    [...after.digits].some((_, other) => clashes(after.digits, other));
  return text(isStuck ? 'full' : 'placed', { digit });
}

export function sound({ after, move }: Played): { pitch: number; length: number }[] | undefined {
  if (move.type !== 'place') return undefined;
  return [{ pitch: clashes(after.digits, move.cell) ? 160 : 390 + 30 * move.digit, length: 0.09 }];
}

export function result({
  state: { seconds, par, difficulty },
  text,
}: Pick<View, 'state' | 'text'>): GameResult {
  const [name, time] = [
    text(`difficulty-${difficulty}`),
    `${Math.floor(par / 60)}:${`${par % 60}`.padStart(2, '0')}`,
  ];
  return {
    stars: seconds <= par ? 3 : seconds <= 2 * par ? 2 : 1,
    verdict: text('verdict', { difficulty: name, time }),
    row: name,
  };
}

export function help({ text }: View): unknown {
  return ['goal', 'helpPlay', 'helpMarks', 'helpHints'].map((key) => html`<p>${text(key)}</p>`);
}

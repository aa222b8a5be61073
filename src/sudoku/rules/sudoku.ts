import type { GameRules } from '../../kit/rules/public.js';
import { generate } from './generate.js';
import { CELLS, clashes, DIGITS, maskOf, numbersOf, sees } from './geometry.js';
import { readGivens } from './givens.js';
import { DIFFICULTIES, gradeOf, type Difficulty, type Grade } from './grade.js';

export interface SudokuConfig {
  /** Default: `easy`. */
  difficulty?: Difficulty;
  /** An editor's own puzzle. */
  givens?: string;
}

export interface SudokuState extends Grade {
  /** 81 digits, row after row, with 0 for an empty cell. */
  givens: string;
  /** The same, with the player's digits. */
  digits: string;
  /** Each cell's pencil marks, with the lowest bit for the 1. */
  marks: number[];
  seconds: number;
  helped?: boolean;
}

export type SudokuMove =
  { type: 'place' | 'mark'; cell: number; digit: number } | { type: 'erase'; cell: number };

/** For an editor's puzzle that takes more than our techniques. */
const BEYOND: Grade = { difficulty: 'expert', par: 1800 };

function start({ difficulty = 'easy', givens: written }: SudokuConfig, seed: string): SudokuState {
  if (!DIFFICULTIES.includes(difficulty))
    throw new Error(`difficulty is one of ${DIFFICULTIES.join(', ')}.`);
  const givens = written === undefined ? generate(difficulty, seed) : readGivens(written);
  const grade = gradeOf(numbersOf(givens)) ?? BEYOND;
  return { givens, digits: givens, marks: CELLS.map(() => 0), seconds: 0, ...grade };
}

function movesAt({ givens, digits, marks }: SudokuState, cell: number): SudokuMove[] {
  if (givens[cell] !== '0') return [];
  const own = Number(digits[cell]);
  return [
    ...DIGITS.filter((digit) => digit !== own).map((digit) => ({
      type: 'place' as const,
      cell,
      digit,
    })),
    ...(own ? [] : DIGITS.map((digit) => ({ type: 'mark' as const, cell, digit }))),
    ...(own || marks[cell] ? [{ type: 'erase' as const, cell }] : []),
  ];
}

function check(state: SudokuState, move: SudokuMove): void {
  if (!CELLS.includes(move.cell)) throw new Error('A move has a type, and a cell from 0 to 80.');
  if (state.givens[move.cell] !== '0') throw new Error('That cell is given.');
  const digitOf = (one: SudokuMove): unknown => one.type !== 'erase' && one.digit;
  if (
    !movesAt(state, move.cell).some(
      (legal) => legal.type === move.type && digitOf(legal) === digitOf(move),
    )
  )
    throw new Error('That cell does not take this move.');
}

/** A digit takes itself out of the marks that it sees. */
function play(state: SudokuState, move: SudokuMove): SudokuState {
  check(state, move);
  const { cell } = move;
  if (move.type === 'mark')
    return { ...state, marks: state.marks.with(cell, state.marks[cell] ^ maskOf(move.digit)) };
  const digit = move.type === 'place' ? move.digit : 0;
  return {
    ...state,
    digits: state.digits.slice(0, cell) + digit + state.digits.slice(cell + 1),
    marks: state.marks.map((own, other) =>
      other === cell ? 0 : digit && sees(cell, other) ? own & ~maskOf(digit) : own,
    ),
  };
}

function isSolved({ digits }: SudokuState): boolean {
  return !digits.includes('0') && !CELLS.some((cell) => clashes(digits, cell));
}

export const rules: GameRules<SudokuConfig, SudokuState, SudokuMove> = {
  game: 'sudoku',
  version: 1,
  clock: true,
  hints: true,
  checksMoves: true,
  start,
  legalMoves: (state) => CELLS.flatMap((cell) => movesAt(state, cell)),
  play,
  score: (state) => (isSolved(state) ? state.seconds : 0),
  outcome: (state) => (isSolved(state) ? 'won' : 'playing'),
  canUndo: () => true,
  // The solution is not in the state, so nothing is hidden.
  seats: { view: (state) => state, open: ['place', 'mark', 'erase'] },
};

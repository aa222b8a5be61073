import { defineRules, Random } from 'parlour-elements/kit';

export const COLUMNS = 7;
export const ROWS = 6;
export const PERSON = 0;
export const COMPUTER = 1;

export interface Config {
  strength?: 'steady' | 'gentle' | 'sharp';
}

export interface State {
  /** Row after row from the top: a seat, or null. */
  cells: (number | null)[];
  toMove: number;
  /** The cells of the winning line. */
  line: number[];
  strength: NonNullable<Config['strength']>;
  /** The order in which the computer prefers columns that are equally good. */
  liking: number[];
}

const ALL_COLUMNS = [...Array(COLUMNS).keys()];

/** Every four cells that lie in a row. */
const LINES = [...Array(COLUMNS * ROWS).keys()].flatMap((cell) =>
  [
    [1, 0],
    [0, 1],
    [1, 1],
    [-1, 1],
  ].flatMap(([across, down]) => {
    const [x, y] = [(cell % COLUMNS) + 3 * across, Math.floor(cell / COLUMNS) + 3 * down];
    const line = [0, 1, 2, 3].map((step) => cell + step * (across + down * COLUMNS));
    return x >= 0 && x < COLUMNS && y < ROWS ? [line] : [];
  }),
);
const LINES_THROUGH = Array.from({ length: COLUMNS * ROWS }, (_, cell) =>
  LINES.filter((line) => line.includes(cell)),
);

export function openColumns({ cells }: State): number[] {
  return ALL_COLUMNS.filter((column) => cells[column] === null);
}

export function drop(state: State, column: number): State {
  const { toMove } = state;
  const cell = state.cells.findLastIndex(
    (seat, index) => seat === null && index % COLUMNS === column,
  );
  const cells = state.cells.with(cell, toMove);
  const line = LINES_THROUGH[cell].find((four) => four.every((one) => cells[one] === toMove)) ?? [];
  return { ...state, cells, line, toMove: 1 - toMove };
}

export function emptyCells({ cells }: State): number {
  return cells.filter((seat) => seat === null).length;
}

export const rules = defineRules({
  game: 'four-in-a-row',
  version: 1,
  start({ strength = 'steady' }: Config, seed): State {
    const distance = (column: number): number => Math.abs(column - 3) >> 1;
    const liking = Random.from(seed)
      .shuffled(ALL_COLUMNS)
      .sort((one, other) => distance(one) - distance(other));
    return { cells: Array(COLUMNS * ROWS).fill(null), toMove: PERSON, line: [], strength, liking };
  },
  legalMoves: (state) => openColumns(state).map((column) => ({ type: 'drop' as const, column })),
  play: (state, { column }) => drop(state, column),
  // A quicker win is worth more.
  score: (state) => (state.line.length && state.toMove === COMPUTER ? 10 + emptyCells(state) : 0),
  outcome(state) {
    if (state.line.length) return state.toMove === COMPUTER ? 'won' : 'lost';
    return emptyCells(state) ? 'playing' : 'finished';
  },
  canUndo: () => true,
  seats: { count: () => 2, toMove: ({ toMove }) => [toMove] },
});

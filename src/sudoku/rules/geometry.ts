// Cells count from 0, row after row. A set of digits is a mask, whose lowest bit is the 1.
export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const CELLS = [...Array(81).keys()];
export const ALL_DIGITS = 0b111111111;

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
export const boxOf = (cell: number): number =>
  3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);

export interface House {
  kind: 'box' | 'row' | 'column';
  /** From 1. */
  number: number;
  cells: number[];
}

function housesOf(kind: House['kind'], indexOf: (cell: number) => number): House[] {
  return DIGITS.map((number) => ({
    kind,
    number,
    cells: CELLS.filter((cell) => indexOf(cell) === number - 1),
  }));
}

export const BOXES = housesOf('box', boxOf);
export const ROWS = housesOf('row', rowOf);
export const COLUMNS = housesOf('column', columnOf);
/** Boxes come first, since that is where people look first. */
export const HOUSES = [...BOXES, ...ROWS, ...COLUMNS];

export function sees(one: number, other: number): boolean {
  if (one === other) return false;
  return (
    rowOf(one) === rowOf(other) || columnOf(one) === columnOf(other) || boxOf(one) === boxOf(other)
  );
}

export const PEERS = CELLS.map((cell) => CELLS.filter((other) => sees(cell, other)));

export const maskOf = (digit: number): number => 1 << (digit - 1);
export const highestIn = (mask: number): number => 32 - Math.clz32(mask);
export const digitsIn = (mask: number): number[] => DIGITS.filter((digit) => mask & maskOf(digit));

export const numbersOf = (digits: string): number[] => Array.from(digits, Number);

/** How many bits each mask has. */
export const SIZES = Uint8Array.from(
  { length: ALL_DIGITS + 1 },
  (_, mask) => digitsIn(mask).length,
);

/** Whether a cell's digit stands once more in its row, column or box. */
export function clashes(digits: string, cell: number): boolean {
  return digits[cell] !== '0' && PEERS[cell].some((peer) => digits[peer] === digits[cell]);
}

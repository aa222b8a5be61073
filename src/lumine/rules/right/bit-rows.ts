import type { Size } from './types.js';

/** A set of cells: a number for each row, with bit `x + 1` for column `x`. An empty row lies at each end. */
export type BitRows = number[];

/** A cell's place is 32 times its row in the set, plus its bit. */
export function placeOf({ columns }: Size, cell: number): number {
  return 32 * (Math.floor(cell / columns) + 1) + (cell % columns) + 1;
}

export function holds(set: BitRows, place: number): boolean {
  return !!(set[place >> 5] & (1 << (place & 31)));
}

export function flip(set: BitRows, place: number): void {
  set[place >> 5] ^= 1 << (place & 31);
}

export function bitRowsOf(size: Size, cells: number[]): BitRows {
  const set: BitRows = Array(size.rows + 2).fill(0);
  for (const cell of cells) flip(set, placeOf(size, cell));
  return set;
}

export function lowestBit(row: number): number {
  return 31 - Math.clz32(row & -row);
}

export function placesOf(set: BitRows): number[] {
  const places: number[] = [];
  for (let y = 0; y < set.length; y++) {
    for (let row = set[y]; row; row &= row - 1) places.push(32 * y + lowestBit(row));
  }
  return places;
}

/** The cells with their left and right neighbours. */
export function widened(row: number): number {
  return row | (row << 1) | (row >>> 1);
}

import { range } from '../../../core/lists.js';
import type { Size } from './types.js';

export const COVERED = 0;
export const FLAGGED = 1;
export const SWEPT = 2;
export const OPEN = 3;
export const MINE = -1;

export const PRESETS: Size[] = [
  { columns: 8, rows: 8, mines: 10 },
  { columns: 16, rows: 16, mines: 40 },
  { columns: 30, rows: 16, mines: 99 },
];

const tables = new Map<number, number[][]>();

/** For each cell, the others within `reach` rows and columns of it. */
export function neighboursIn({ columns, rows }: Size, reach = 1): number[][] {
  const key = (columns * 100 + rows) * 100 + reach;
  const side = 2 * reach + 1;
  const around = (cell: number): number[] =>
    range(side * side).flatMap((place) => {
      const x = (cell % columns) + (place % side) - reach;
      const y = Math.floor(cell / columns) + Math.floor(place / side) - reach;
      const other = y * columns + x;
      return x >= 0 && x < columns && y >= 0 && y < rows && other !== cell ? other : [];
    });
  if (!tables.has(key)) tables.set(key, range(columns * rows).map(around));
  return tables.get(key)!;
}

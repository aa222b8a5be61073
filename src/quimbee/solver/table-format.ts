import { UPPER_BOXES } from '../rules/boxes.js';
import { BONUS_THRESHOLD } from '../rules/sheet.js';
import { HAS_QUIMBEE, UPPER_BITS, type Prospect } from './position.js';

/**
 * The exact values in short. Each position keeps its value at a subtotal of 0 and how much that
 * rises up to the threshold. Similar positions share the shape of the curve in between.
 */
export interface ValueTable {
  floors: ArrayLike<number>;
  rises: ArrayLike<number>;
  /** For each family, the share of the rise that is reached at each knot. */
  shapes: ArrayLike<number>;
}

export const UNITS_PER_POINT = 2;
export const SHAPE_UNITS = 1000;
export const KNOT_GAP = 6;
export const KNOTS = BONUS_THRESHOLD / KNOT_GAP + 1;
export const FAMILIES = 2 * 9 * (UPPER_BITS + 1);

/** Floors and rises are stored as differences along these bits, which makes them small numbers. */
const DIFFERENCE_BITS = [1 << 6, 1 << 10, 1 << 13];

/** A family has the same open upper boxes, as many open lower ones, and the same Quimbee flag. */
export function familyOf(position: number): number {
  let group = position >= HAS_QUIMBEE ? 9 : 0;
  for (let rest = (position % HAS_QUIMBEE) >> UPPER_BOXES; rest; rest >>= 1) group += rest & 1;
  return (group << UPPER_BOXES) | (position & UPPER_BITS);
}

function combine(source: ArrayLike<number>, sign: 1 | -1): Int32Array {
  const values = Int32Array.from(source);
  for (const bit of DIFFERENCE_BITS) {
    for (let position = 0; position < values.length; position++) {
      if (position & bit) values[position] += sign * values[position ^ bit];
    }
  }
  return values;
}

export function toDifferences(values: ArrayLike<number>): Int32Array {
  return combine(values, -1);
}

export function readTable(table: ValueTable): Prospect {
  const floors = combine(table.floors, 1);
  const rises = combine(table.rises, 1);
  return (position, subtotal) => {
    const knot = Math.min(Math.floor(subtotal / KNOT_GAP), KNOTS - 2);
    const at = familyOf(position) * KNOTS + knot;
    const step = table.shapes[at + 1] - table.shapes[at];
    const share = (table.shapes[at] + step * (subtotal / KNOT_GAP - knot)) / SHAPE_UNITS;
    return (floors[position] + rises[position] * share) / UNITS_PER_POINT;
  };
}

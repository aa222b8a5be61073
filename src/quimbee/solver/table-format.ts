import { UPPER_BOXES } from '../rules/boxes.js';
import { BONUS_THRESHOLD } from '../rules/sheet.js';
import { HAS_QUIMBEE, UPPER_BITS, type Prospect } from './position.js';

/**
 * The exact values in short. Each position keeps its value at a subtotal of 0, how much that rises
 * up to the threshold, and how far it bends on the way. Similar positions share the shapes of both.
 */
export interface ValueTable {
  floors: ArrayLike<number>;
  rises: ArrayLike<number>;
  bends: ArrayLike<number>;
  /** For each family, the share of the rise and of the bend at each knot. */
  riseShapes: ArrayLike<number>;
  bendShapes: ArrayLike<number>;
}

export const UNITS_PER_POINT = 2;
export const SHAPE_UNITS = 1000;
export const KNOT_GAP = 6;
export const KNOTS = BONUS_THRESHOLD / KNOT_GAP + 1;
export const FAMILIES = 2 * 9 * (UPPER_BITS + 1);

/** Floors, rises and bends are stored as differences along these bits, which makes them small numbers. */
const DIFFERENCE_BITS = [1 << 6, 1 << 10, 1 << 13];

/** A family has the same open upper boxes, as many open lower ones, and the same Quimbee flag. */
export function familyOf(position: number): number {
  let group = position >= HAS_QUIMBEE ? 9 : 0;
  for (let rest = (position % HAS_QUIMBEE) >> UPPER_BOXES; rest; rest >>= 1) group += rest & 1;
  return (group << UPPER_BOXES) | (position & UPPER_BITS);
}

function combine(source: ArrayLike<number>, sign: 1 | -1): Int32Array {
  const values = new Int32Array(source);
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

function shareAt(curves: ArrayLike<number>, family: number, subtotal: number): number {
  const knot = Math.min(Math.floor(subtotal / KNOT_GAP), KNOTS - 2);
  const at = family * KNOTS + knot;
  return (curves[at] + (curves[at + 1] - curves[at]) * (subtotal / KNOT_GAP - knot)) / SHAPE_UNITS;
}

export function readTable(table: ValueTable): Prospect {
  const [floors, rises, bends] = [table.floors, table.rises, table.bends].map((differences) =>
    combine(differences, 1),
  );
  return (position, subtotal) => {
    const family = familyOf(position);
    const rise = rises[position] * shareAt(table.riseShapes, family, subtotal);
    const bend = bends[position] * shareAt(table.bendShapes, family, subtotal);
    return (floors[position] + rise + bend) / UNITS_PER_POINT;
  };
}

// What follows from the numbers, for a whole row at a time. Both functions add to `known`.
import { lowestBit, widened, type BitRows } from './bit-rows.js';

/** The numbers of row `y` that touch both an unknown mine and an unknown safe cell. */
function undecidedNumbers(whole: BitRows, mined: BitRows, known: BitRows, y: number): number {
  const above = whole[y - 1] & ~known[y - 1];
  const level = whole[y] & ~known[y];
  const below = whole[y + 1] & ~known[y + 1];
  const mines = (above & mined[y - 1]) | (level & mined[y]) | (below & mined[y + 1]);
  const safe = (above & ~mined[y - 1]) | (level & ~mined[y]) | (below & ~mined[y + 1]);
  return known[y] & ~mined[y] & widened(mines) & widened(safe);
}

/** Makes the sweeper's two deductions until it is stuck. Gives whether that has won the game. */
export function sweepAll(whole: BitRows, mined: BitRows, known: BitRows): boolean {
  const last = whole.length - 2;
  for (let y = 1; y <= last;) {
    const decided = widened(known[y] & ~mined[y] & ~undecidedNumbers(whole, mined, known, y));
    const above = decided & whole[y - 1] & ~known[y - 1];
    const level = decided & whole[y] & ~known[y];
    const below = decided & whole[y + 1] & ~known[y + 1];
    known[y - 1] |= above;
    known[y] |= level;
    known[y + 1] |= below;
    y = Math.max(1, y + (above ? -2 : level ? -1 : below ? 0 : 1));
  }
  return whole.every((row, y) => !(row & ~known[y] & ~mined[y]));
}

/** A number, with the unknown cells around it: three rows of `STRIDE` bits, from the top left. */
interface Clue {
  x: number;
  y: number;
  mines: number;
  safe: number;
}

const STRIDE = 5;
const AROUND = 0b00111_00111_00111;

function cluesOf(whole: BitRows, mined: BitRows, known: BitRows): Clue[] {
  const clues: Clue[] = [];
  for (let y = 1; y < whole.length - 1; y++) {
    for (let row = undecidedNumbers(whole, mined, known, y); row; row &= row - 1) {
      const clue = { x: lowestBit(row), y, mines: 0, safe: 0 };
      for (let line = 0; line < 3; line++) {
        const unknown = whole[y + line - 1] & ~known[y + line - 1];
        const mines = unknown & mined[y + line - 1];
        clue.mines |= ((mines >> (clue.x - 1)) & 7) << (line * STRIDE);
        clue.safe |= (((unknown ^ mines) >> (clue.x - 1)) & 7) << (line * STRIDE);
      }
      clues.push(clue);
    }
  }
  return clues;
}

/** The cells around `clue` that `other` does not touch. */
function ownCells(clue: Clue, other: Clue): number {
  const shift = other.x - clue.x + (other.y - clue.y) * STRIDE;
  return ~(shift < 0 ? AROUND >> -shift : AROUND << shift);
}

/**
 * Uncovers all that two numbers prove safe: where one number's surplus fills the cells that only it
 * touches, the other's own cells are safe. Gives whether there was any.
 */
export function proveByPairs(whole: BitRows, mined: BitRows, known: BitRows): boolean {
  const clues = cluesOf(whole, mined, known);
  let isProved = false;
  for (const lesser of clues) {
    for (const greater of clues) {
      if (greater.y > lesser.y + 2) break;
      if (greater.y < lesser.y - 2 || Math.abs(greater.x - lesser.x) > 2) continue;
      const own = ownCells(lesser, greater);
      const safe = lesser.safe & own;
      if (!safe || lesser.mines & own || greater.safe & ownCells(greater, lesser)) continue;
      for (let line = 0; line < 3; line++) {
        known[lesser.y + line - 1] |= ((safe >> (line * STRIDE)) & 7) << (lesser.x - 1);
      }
      isProved = true;
    }
  }
  return isProved;
}

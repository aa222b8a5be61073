import { BOXES } from '../rules/boxes.js';
import { BONUS_THRESHOLD } from '../rules/sheet.js';
import { entryWorth, HAS_QUIMBEE, POSITION_COUNT, UPPER_BITS, type Prospect } from './position.js';
import { TurnPlan } from './turn-plan.js';

export const SUBTOTALS = BONUS_THRESHOLD + 1;

export function prospectOf(values: Float32Array): Prospect {
  return (position, subtotal) => values[position * SUBTOTALS + subtotal];
}

/**
 * Solves one column exactly, for all positions whose open boxes are among the bits of `boxes`.
 * Positions with a Quimbee and an open Quimbee box occur only at the higher levels.
 */
export function solveExactly(boxes = HAS_QUIMBEE - 1): Float32Array {
  const values = new Float32Array(POSITION_COUNT * SUBTOTALS);
  const prospect = prospectOf(values);
  const plan = new TurnPlan();

  function solveTurn(position: number, subtotal: number): number {
    plan.clear();
    for (let box = 0; box < BOXES.length; box++) {
      if (!(position & (1 << box))) continue;
      plan.offer(box, position >= HAS_QUIMBEE, (entry) =>
        entryWorth(prospect, position, subtotal, box, entry),
      );
    }
    return plan.solve();
  }

  for (let open = 1; open < HAS_QUIMBEE; open++) {
    if (open & ~boxes) continue;
    for (const position of [open | HAS_QUIMBEE, open]) {
      const from = position * SUBTOTALS;
      for (let subtotal = 0; subtotal < SUBTOTALS; subtotal++) {
        const matters = !subtotal || open & UPPER_BITS;
        values[from + subtotal] = matters ? solveTurn(position, subtotal) : values[from];
      }
    }
  }
  return values;
}

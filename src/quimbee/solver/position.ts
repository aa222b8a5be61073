import { BOXES, QUIMBEE_BOX, UPPER_BOXES } from '../rules/boxes.js';
import { BONUS_THRESHOLD, upperBonus } from '../rules/sheet.js';

/** A column's position is a bit for each open box, and this bit once the player has a Quimbee. */
export const HAS_QUIMBEE = 1 << BOXES.length;
export const POSITION_COUNT = 2 * HAS_QUIMBEE;
export const UPPER_BITS = (1 << UPPER_BOXES) - 1;

/** The points still to come in a column. The subtotal is capped at the threshold of the bonus. */
export type Prospect = (position: number, subtotal: number) => number;

/** The points that an entry brings, bonus included, and those still to come after it. */
export function entryWorth(
  prospect: Prospect,
  position: number,
  subtotal: number,
  box: number,
  entry: number,
): number {
  const rest = position & ~(1 << box);
  if (box >= UPPER_BOXES) {
    return entry + prospect(box === QUIMBEE_BOX && entry ? rest | HAS_QUIMBEE : rest, subtotal);
  }
  const raised = subtotal + entry;
  return entry + upperBonus(raised) + prospect(rest, Math.min(raised, BONUS_THRESHOLD));
}

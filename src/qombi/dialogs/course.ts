import { LONGEST_COURSE, squareFor } from '../../core/course.js';
import type { QombiState } from '../rules/types.js';

/** A square for each run of tricks, by its length. A run ends when new cards are paid for. */
export function courseOf(states: QombiState[]): string {
  const runs = states
    .filter((state, index) => state.trickNumber > (states[index + 1]?.trickNumber ?? 1))
    .map(({ trickNumber }) => trickNumber - 1);
  const squares = runs.slice(0, LONGEST_COURSE).map((tricks) => squareFor(tricks, 2, 3));
  return squares.join('');
}

import { LONGEST_COURSE } from '../../core/course.js';
import { range } from '../../core/lists.js';
import type { MarblesState } from '../rules/types.js';

/** A dot for each push, or several in a long game: green within par. Directions would spoil it. */
export function courseOf({ moves, helped, outcome }: MarblesState, par = Infinity): string {
  const count = Math.min(moves, LONGEST_COURSE - 1);
  const dots = range(count).map((dot) => ((dot + 1) * moves > par * count ? '🟠' : '🟢'));
  return dots.join('') + (outcome === 'lost' ? '❌' : helped ? '💡' : '🏁');
}

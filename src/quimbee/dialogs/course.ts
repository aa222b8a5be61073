import { courseOfProgress } from '../../core/course.js';
import { bestPerson, totalOf } from '../rules/sheet.js';
import type { QuimbeeState } from '../rules/types.js';

/** How the best person's total grew from round to round. It names no box and no die. */
export function courseOf(states: QuimbeeState[]): string {
  const end = states.at(-1)!;
  const seat = end.players.indexOf(bestPerson(end));
  const rounds = states.filter(({ round }, index) => round !== states[index - 1]?.round);
  return courseOfProgress(rounds.map(({ players }) => totalOf(players[seat])));
}

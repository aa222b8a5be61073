import { range } from './lists.js';
import type { GameRecord } from './record.js';
import type { AnyMove, Rules } from './rules.js';
import { Timeline } from './timeline.js';

export const LONGEST_COURSE = 12;
const STRETCHES = 10;

/** Each state of a recorded game, from the first to the last. Ticks are cut to `tickLength`. */
export function statesOf<Config, State, Move extends AnyMove>(
  { rules, record }: { rules: Rules<Config, State, Move>; record: GameRecord },
  tickLength?: number,
): State[] {
  const timeline = new Timeline(rules as Rules, record, tickLength);
  const states = [timeline.stateAt(0)];
  for (const step of timeline.steps.keys()) states.push(timeline.next(states[step], step));
  return states as State[];
}

/** A square for a good, a middling or a poor part of a game. */
export function squareFor(value: number, middling: number, good: number): string {
  return value >= good ? '🟩' : value >= middling ? '🟨' : '⬜';
}

/** A square for each tenth of a game, by how its gain compares with the game's average. */
export function courseOfProgress(progress: readonly number[]): string {
  const steps = progress.length - 1;
  const count = Math.min(steps, STRETCHES);
  const at = (stretch: number): number => progress[Math.floor((stretch * steps) / count)];
  const total = Math.max(1, progress[steps] - progress[0]);
  return range(count)
    .map((stretch) => squareFor((at(stretch + 1) - at(stretch)) * count, 1, total))
    .join('');
}

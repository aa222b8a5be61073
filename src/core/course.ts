import { range } from './lists.js';

export const LONGEST_COURSE = 12;
const STRETCHES = 10;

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

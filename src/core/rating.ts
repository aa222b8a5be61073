/** An author's own unit says its direction and its game's tag, as `fewer:word-game`. */
export type Unit = 'points' | 'penalty' | 'moves' | 'seconds' | `${'more' | 'fewer'}:${string}`;

/** The one figure by which two results of the same deal are compared. */
export interface Feat {
  unit: Unit;
  value: number;
}

/** How good a result is for its very deal. A lost game has no rating. */
export interface Rating {
  stars: 1 | 2 | 3;
  /** What the feat was held against, in its unit. */
  yardstick: number;
}

export function isMoreBetter(unit: Unit): boolean {
  return unit === 'points' || unit.startsWith('more:');
}

/** Above 0 if `own` is the better, and 0 for a draw. */
export function leadOf(own: Feat, other: Feat): number {
  return isMoreBetter(own.unit) ? own.value - other.value : other.value - own.value;
}

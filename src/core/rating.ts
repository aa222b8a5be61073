/** `points` are better when there are more of them, and the others when there are fewer. */
export type Unit = 'points' | 'penalty' | 'moves' | 'seconds';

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

/** Above 0 if `own` is the better, and 0 for a draw. */
export function leadOf(own: Feat, other: Feat): number {
  return own.unit === 'points' ? own.value - other.value : other.value - own.value;
}

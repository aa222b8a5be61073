import { isMoreBetter, type Feat, type Standing, type Unit } from 'parlour-elements/referee';

/** Games that were not lost come first, then lost ones that have a feat, then the rest. */
const TIER = 1e12;
export const UNSOLVED = 2 * TIER;

function signOf(unit: Unit): number {
  return isMoreBetter(unit) ? -1 : 1;
}

/** A game of the site's own may score anything. */
function wholeValueOf({ value }: Feat): number {
  return Math.max(-TIER / 4, Math.min(TIER / 4, Math.round(value)));
}

/** One whole number by which a board is sorted: the lower, the better. */
export function worthOf({ isLost, feat }: Standing): number {
  return feat ? (isLost ? TIER : 0) + signOf(feat.unit) * wholeValueOf(feat) : UNSOLVED;
}

export function isLost(worth: number): boolean {
  return worth > TIER / 2;
}

export function featOf(worth: number, unit: Unit | null): Feat | undefined {
  if (!unit || worth === UNSOLVED) return undefined;
  return { unit, value: signOf(unit) * (worth - (isLost(worth) ? TIER : 0)) + 0 };
}

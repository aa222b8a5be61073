import { range } from '../../core/lists.js';
import { combinations, trickValue } from './cards.js';
import type { QombiState } from './types.js';

export interface Trick {
  places: number[];
  value: number;
}

export interface Order {
  tricks: Trick[];
  points: number;
}

export function tricksOn(table: QombiState['table']): Trick[] {
  const filled = range(table.length).filter((place) => table[place] !== null);
  return combinations(filled, 3)
    .map((places) => ({ places, value: trickValue(places.map((place) => table[place]!)) }))
    .filter(({ value }) => value > 0);
}

/** Tries every order of tricks that share no card. Twelve cards hold at most 14 tricks. */
export function bestOrder(tricks: Trick[], trickNumber: number): Order {
  let best: Order = { tricks: [], points: 0 };
  for (const first of tricks) {
    const others = tricks.filter(
      ({ places }) => !places.some((place) => first.places.includes(place)),
    );
    const rest = bestOrder(others, trickNumber + 1);
    const points = first.value * trickNumber + rest.points;
    if (points > best.points) best = { tricks: [first, ...rest.tricks], points };
  }
  return best;
}

import type { Card, Suit } from '../cards.js';

export const SORTS = ['none', 'score', 'face', 'suit'] as const;
export type Sort = (typeof SORTS)[number];

/** A stable sort, rising from the bottom of the pile. By suit, jokers and spares come last. */
export function sorted(cards: readonly Card[], by: Sort, suitOrder: readonly Suit[]): Card[] {
  const group = ({ suit }: Card): number =>
    suit === 'red' || suit === 'black' ? suitOrder.length : suitOrder.indexOf(suit);
  const orders: Record<Sort, (first: Card, second: Card) => number> = {
    none: () => 0,
    score: (first, second) => first.score - second.score,
    face: (first, second) => first.rank - second.rank,
    suit: (first, second) => group(first) - group(second) || first.rank - second.rank,
  };
  return [...cards].sort(orders[by]);
}

import type { Place } from '../../rules/peaks.js';
import type { CardMove, CardState } from '../../rules/table-rules.js';
import type { Solving } from '../analysis.js';

const SLICE = 2000;

/** A game whose cards lie in places. A bit of `left` stands for each place that holds one. */
export interface Puzzle<Position extends { left: number }> {
  start: Position;
  /** The most promising first. */
  successors(position: Position): [CardMove, Position][];
  /** Positions with one key differ only in how much of the stock has been `spent`. */
  keyOf(position: Position): number;
  spent(position: Position): number;
}

export const DRAW: CardMove = { type: 'draw' };

export function ranksIn({ piles }: CardState, pile: string): number[] {
  return (piles[pile] ?? []).map(({ rank }) => rank);
}

/** The ranks in the places, the bits of those that hold a card, and which of any such bits are free. */
export function survey(
  state: CardState,
  places: Place[],
): { ranks: number[]; left: number; freeIn(left: number): number[] } {
  const bitsOf = (indices: number[]): number =>
    indices.reduce((bits, index) => bits | (1 << index), 0);
  const ranks = places.map(({ name }) => ranksIn(state, name)[0]);
  const covers = places.map((place) => bitsOf(place.covers));
  const indices = [...places.keys()];
  return {
    ranks,
    left: bitsOf(indices.filter((index) => ranks[index])),
    freeIn: (left) => indices.filter((index) => (left >> index) & 1 && !(left & covers[index])),
  };
}

/** Depth first. Drawing is always possible, so a position is no better for having spent more. */
export function* solve<Position extends { left: number }>(
  puzzle: Puzzle<Position>,
  budget: number,
): Solving {
  const leastSpent = new Map<number, number>();
  const waiting: [position: Position, depth: number, move?: CardMove][] = [[puzzle.start, 0]];
  const moves: CardMove[] = [];
  let positions = 0;
  for (let next; (next = waiting.pop());) {
    const [position, depth, move] = next;
    if (move) moves[depth - 1] = move;
    if (!position.left) return { verdict: 'winnable', moves: moves.slice(0, depth), positions };
    const [key, spent] = [puzzle.keyOf(position), puzzle.spent(position)];
    // Drawing on is how the position that spent least covers the others, so it is never cut short.
    if (move !== DRAW && spent >= (leastSpent.get(key) ?? Infinity)) continue;
    leastSpent.set(key, Math.min(spent, leastSpent.get(key) ?? spent));
    if (++positions >= budget) return { verdict: 'unknown', positions };
    if (positions % SLICE === 0) yield positions;
    for (const [step, reached] of puzzle.successors(position).reverse()) {
      waiting.push([reached, depth + 1, step]);
    }
  }
  return { verdict: 'impossible', positions };
}

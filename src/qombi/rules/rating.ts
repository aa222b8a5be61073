import type { Rating } from '../../core/rating.js';
import { rateAgainst, type Bands } from '../../core/stars.js';
import { bestOrder, tricksOn } from './best-order.js';
import { qombi } from './qombi.js';
import type { QombiConfig, QombiMove, QombiState } from './types.js';

const BANDS: Bands = [75, 95];

function strongMoves({ table, deck, trickNumber }: QombiState): QombiMove[] {
  const { tricks } = bestOrder(tricksOn(table), trickNumber);
  if (tricks.length) return tricks.map(({ places }) => ({ type: 'take', places }));
  if (!deck.length) return [{ type: 'finish' }];
  if (table.includes(null)) return [{ type: 'refill' }];
  return [{ type: 'exchange', places: [deck.length % table.length] }];
}

/**
 * The score of taking each table's tricks in their best order, with no look into the deck. It is
 * untimed: the further points with which a timed game starts pay for its minutes.
 */
function strongScore(seed: string, newLayouts: number): number {
  let state = qombi.start({ newLayouts }, seed);
  while (state.outcome === 'playing') state = strongMoves(state).reduce(qombi.play, state);
  return state.score;
}

/** How many tables the game was not played on. */
export function newLayoutsIn({ newLayouts = 0 }: QombiConfig, moves: readonly QombiMove[]): number {
  return newLayouts + moves.filter(({ type }) => type === 'new-layout').length;
}

export function rateQombi(
  { score }: QombiState,
  seed: string,
  moves: readonly QombiMove[],
  config: QombiConfig = {},
): Rating {
  return rateAgainst(
    { unit: 'points', value: score },
    strongScore(seed, newLayoutsIn(config, moves)),
    BANDS,
  );
}

import { objection, qombi } from '../rules/qombi.js';
import type { QombiMove } from '../rules/types.js';
import { playAfterAsking } from './asking.js';
import type { QombiView } from './model.js';

/** What the deck does if it is pressed now. */
export interface DeckOffer {
  label: string;
  cost?: number;
  run?(): void;
}

export function deckOffer(game: QombiView, places: number[]): DeckOffer {
  const { state, text, context } = game;
  if (state.outcome !== 'playing') return { label: text('nextGame'), run: () => context.start() };
  if (game.awaitsStart)
    return { label: text('start'), run: () => game.context.play({ type: 'tick', count: 0 }) };
  const moves: Exclude<QombiMove, { type: 'tick' }>[] = [
    { type: 'finish' },
    { type: 'refill' },
    places.length ? { type: 'exchange', places } : { type: 'new-layout' },
  ];
  const move = moves.find((candidate) => !objection(state, candidate));
  if (!move) return { label: text('selectToExchange') };
  const cost = state.score - qombi.play(state, move).score;
  const label = move.type === 'refill' && !cost ? 'superBonus' : (move.type as 'refill');
  return { label: text(label), cost, run: () => void playAfterAsking(game, move) };
}

import type { QombiGame } from '../game.js';
import { objection } from '../rules/qombi.js';
import type { QombiMove } from '../rules/types.js';

/** What the deck does if it is pressed now. */
export interface DeckOffer {
  label: string;
  cost?: number;
  run?(): void;
}

export function deckOffer(game: QombiGame): DeckOffer {
  const { state, text, shell, controls } = game;
  if (state.outcome !== 'playing')
    return { label: text('nextGame'), run: () => shell.flow.start() };
  if (game.awaitsStart)
    return { label: text('start'), run: () => game.play({ type: 'tick', count: 0 }) };
  const places = controls.selection;
  const moves: Exclude<QombiMove, { type: 'tick' }>[] = [
    { type: 'finish' },
    { type: 'refill' },
    places.length ? { type: 'exchange', places } : { type: 'new-layout' },
  ];
  const move = moves.find((candidate) => !objection(state, candidate));
  if (!move) return { label: text('selectToExchange') };
  const cost = state.score - game.rules.play(state, move).score;
  const label = move.type === 'refill' && !cost ? 'superBonus' : (move.type as 'refill');
  return { label: text(label), cost, run: () => game.play(move) };
}

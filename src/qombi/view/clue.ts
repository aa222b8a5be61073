import { cardName } from './card.js';
import type { QombiView } from './model.js';

/** What the clue for this table says, and the way on if there is no trick. */
export function clueText(game: QombiView): string {
  const { clue, table, deck } = game.state;
  if (typeof clue === 'number')
    return game.text('clueCard', { card: cardName(game, table[clue]!) });
  if (!deck.length) return game.text('noneFinish');
  return game.text(table.includes(null) ? 'noneRefill' : 'noneExchange');
}

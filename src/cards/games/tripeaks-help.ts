import { messageTable } from '../../shell/index.js';
import type { CardHelp } from '../ruled/definition.js';

export const messages = messageTable('tripeaks-help', {
  play: 'Tap a free card that is one above or below the top of the waste, in any suit. Clear all three peaks to win.',
  round: 'King and ace are neighbours too.',
  stock: 'When nothing fits, tap the stock. You go through it once.',
  score:
    'The first card of a run scores 1, the second 2, and so on, until you draw. A peak brings 15 more, and a win 5 for each card left in the stock.',
});

export const help: CardHelp = {
  texts: messages.texts,
  pictures: { play: '7S 8H 9C', round: 'KD AS 2H' },
};

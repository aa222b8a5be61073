import { messageTable } from '../../shell/index.js';
import type { CardHelp } from '../ruled/definition.js';

export const messages = messageTable('pyramid-help', {
  pairs:
    'Take away two free cards that add up to 13: tap one and then the other, or drag one onto the other. A card is free when none lies on it.',
  values: 'An ace is worth 1, a jack 11 and a queen 12. A king is worth 13, and goes alone.',
  stock:
    'Tap the stock to draw. The top card of the waste is free too. You go through the stock three times.',
  score:
    'Clear the pyramid to win. Each of its cards scores 10, and each pass that you did not need 50.',
});

export const help: CardHelp = {
  texts: messages.texts,
  pictures: { pairs: '5H 8S', values: 'AD QC' },
};

import { messageTable } from '../../shell/index.js';
import type { CardHelp } from '../ruled/definition.js';

export const messages = messageTable('spider-help', {
  goal: 'A run from king down to ace in one suit leaves the table. Finish all eight.',
  build: 'A card may lie on any card one rank higher, or fill an empty column.',
  runs: 'Only cards of one suit move together.',
  stock: 'Tap the stock to deal a card to each column. No column may be empty then.',
  score: 'You start with 500 points. Each move costs 1, and each finished suit brings 100.',
});

export const help: CardHelp = {
  texts: messages.texts,
  pictures: { goal: 'KS QS JS', build: '8S 7H 6S', runs: '5H 4H 3H' },
};

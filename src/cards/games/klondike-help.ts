import { messageTable } from '../../shell/index.js';
import type { CardHelp } from '../ruled/definition.js';

export const messages = messageTable('klondike-help', {
  goal: 'Move all cards to the four foundations, each in one suit from ace to king.',
  build: 'Build the columns downwards in alternating colours. A run moves as one.',
  king: 'Only a king, with its run, may fill an empty column.',
  stock: 'Tap the stock to draw. When it is empty, tap again to turn the waste over.',
  standard:
    'Standard scoring: 10 for a card to a foundation, 5 for one from the waste to a column, 5 for turning a card up, and −15 for taking one back. Turning the waste over costs 100, or when drawing three, 20 from the third time on.',
  vegas:
    'Vegas scoring: you stake 52 and get 5 for each card on a foundation. You go through the stock once, or three times when drawing three.',
});

export const help: CardHelp = {
  texts: messages.texts,
  pictures: { goal: 'AH 2H 3H', build: '9S 8H 7C', king: 'KD QS JH' },
};

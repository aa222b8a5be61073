import { messageTable } from '../../shell/index.js';
import type { CardHelp } from '../ruled/definition.js';

export const messages = messageTable('hearts-help', {
  points:
    'Each heart that you take costs 1 point, and the queen of spades 13. When someone has 100, the lowest score wins.',
  pass: 'Before each hand, pass three cards: left, then right, then across. Every fourth hand has no passing.',
  tricks:
    'The two of clubs leads. Follow suit if you can. The highest card of the suit led takes the trick, and aces are high.',
  breaking:
    'No points may be played to the first trick, and no heart led until one has been played, unless you hold nothing else.',
  moon: 'Take all 26 points to shoot the moon: you get none, and the others 26 each.',
});

export const help: CardHelp = {
  texts: messages.texts,
  pictures: { points: '4H JH QS', tricks: '2C 9C AC', moon: 'QH KH AH' },
};

import { at, box } from '../../core/art.js';
import { freecellRules } from '../rules/freecell.js';
import { builtIn, card, deal } from './common.js';

export const manifest = builtIn(freecellRules, {
  title: 'FreeCell',
  blurb: 'Every card in view. Plan your way out.',
  options: { deal },
  felt: '#14636b',
  art: [
    [-48, -16, 16, 48].map((x) => at(x, -22, 0, box(28, 39, 3, '#ffffff26'))),
    at(-16, -22, 0, card('7', 'D'), 0.7),
    at(48, -22, 0, card('A', 'S'), 0.7),
    at(-32, 23, 0, card('J', 'C'), 0.7),
    at(0, 23, 0, card('9', 'H'), 0.7),
    at(29, 13, 12, card('8', 'S'), 0.85),
  ],
});

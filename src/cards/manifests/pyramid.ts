import { at } from '../../core/art.js';
import { pyramidRules } from '../rules/pyramid.js';
import { builtIn, card, deal } from './common.js';

export const manifest = builtIn(pyramidRules, {
  title: 'Pyramid',
  blurb: 'Take the pyramid apart in thirteens.',
  options: { deal },
  solver: () => import('../solver/peaks/pyramid.js'),
  felt: '#9a6420',
  art: [
    at(0, -21, 0, card('K', 'D'), 0.75),
    at(-16, 0, 0, card('9', 'C'), 0.75),
    at(16, 0, 0, card('4', 'H'), 0.75),
    at(-32, 21, 0, card('6', 'H'), 0.75),
    at(0, 21, 0, card('7', 'S'), 0.75),
    at(32, 21, 0, card('Q', 'C'), 0.75),
  ],
});

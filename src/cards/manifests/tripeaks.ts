import { at } from '../../core/art.js';
import { tripeaksRules } from '../rules/tripeaks.js';
import { BACK, builtIn, card, deal } from './common.js';

export const manifest = builtIn(tripeaksRules, {
  title: 'TriPeaks',
  blurb: 'One up, one down: clear three peaks.',
  options: { deal },
  solver: () => import('../solver/peaks/tripeaks.js'),
  felt: '#2b5586',
  art: [
    [-36, 0, 36].map((x) => at(x, x ? -14 : -22, 0, BACK, 0.65)),
    at(-45, 12, 0, card('5', 'C'), 0.68),
    at(-15, 12, 0, card('6', 'H'), 0.68),
    at(15, 12, 0, card('7', 'S'), 0.68),
    at(45, 12, 0, card('8', 'D'), 0.68),
  ],
});

import { at } from '../../core/art.js';
import { PLAYER_CHOOSES } from '../../core/manifest.js';
import { klondikeRules } from '../rules/klondike.js';
import { BACK, builtIn, card, deal } from './common.js';

export const manifest = builtIn(klondikeRules, {
  title: 'Klondike',
  blurb: 'The classic patience, from ace to king.',
  options: {
    draw: {
      label: 'Cards drawn at a time',
      help: 'Three is harder.',
      values: { '': PLAYER_CHOOSES, 1: 'One', 3: 'Three' },
    },
    scoring: {
      label: 'Scoring',
      values: { '': PLAYER_CHOOSES, standard: 'Standard', vegas: 'Vegas' },
    },
    deal,
  },
  solver: () => import('../solver/klondike/job.js'),
  felt: '#1b7546',
  art: [at(-36, 4, -12, BACK), at(36, 4, 12, card('K', 'C')), at(0, -2, 0, card('A', 'H'), 1.12)],
});

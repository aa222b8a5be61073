import { at, shape } from '../../core/art.js';
import { PLAYER_CHOOSES } from '../../core/manifest.js';
import { spiderRules } from '../rules/spider.js';
import { builtIn, card, deal } from './common.js';

export const manifest = builtIn(spiderRules, {
  title: 'Spider',
  blurb: 'Weave eight runs from king to ace.',
  options: {
    deal,
    suits: {
      label: 'Suits',
      help: 'More suits are harder.',
      values: { '': PLAYER_CHOOSES, 1: 'One', 2: 'Two', 4: 'Four' },
    },
  },
  felt: '#2c4a3c',
  art: [
    shape(
      'M0 0L-70-40M0 0l70-40M0 0l-70 40M0 0l70 40M-76 0H76M-60-34Q-48-14-66 0q18 14 6 34M60-34Q48-14 66 0 48 14 60 34M-42-24Q-34-10-46 0q12 10 4 24M42-24Q34-10 46 0 34 10 42 24',
      'none',
      '#ffffff66',
      0.8,
    ),
    ['K', 'Q', 'J'].map((rank, index) => at(0, index * 15 - 15, 0, card(rank, 'S'))),
  ],
});

import { at } from '../../core/art.js';
import { memoryRules } from '../rules/memory.js';
import { BACK, builtIn, card } from './common.js';

export const manifest = builtIn(memoryRules, {
  title: 'Memory',
  blurb: 'Turn two cards, and find the pairs.',
  options: {
    pictures: {
      label: 'Pictures',
      help: 'Each makes a pair: its address, a space and its name, with | between pictures. If empty, playing cards are used.',
    },
    pairs: {
      label: 'Pairs',
      help: 'From 2 to 26. If empty, one for each picture up to 12, or else 8.',
      range: [2, 26],
    },
  },
  felt: '#57407f',
  art: [-22, 22].map((y) =>
    [-33, 0, 33].map((x) => at(x, y, 0, x * y > 0 ? card('A', 'H') : BACK, 0.72)),
  ),
});

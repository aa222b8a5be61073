import type { Puzzle } from '../rules/types.js';

// Apart from its chapter, so that a first visit loads no other level.
// prettier-ignore
export const firstLevel: Puzzle = {
  limit: 2,
  figure: ['12'],
  map: [
    'aaaaaaa',
    'a1    a',
    'a b   a',
    'a     a',
    'a    2a',
    'aaaaaaa',
  ],
};

import { admitting, soloSeating, type ContestGame } from '../../core/contest.js';
import { marbles } from './marbles.js';

/** Nothing is hidden but the level itself, until the start. */
export const seating = soloSeating({
  rules: marbles,
  admit: admitting({ push: ['x', 'y', 'direction'] }),
  view: (state) => state,
  foresee: marbles.play,
});

export const contest: ContestGame = { seating, options: ['difficulty'] };

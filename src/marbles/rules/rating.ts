import type { Feat, Rating } from '../../core/rating.js';
import { rateAgainst, type Bands } from '../../core/stars.js';
import type { MarblesState, Puzzle } from './types.js';

const MOVE_BANDS: Bands = [130, 100];
const TIME_BANDS: Bands = [150, 100];

/** Training has no clock in its rules, so there the seconds are those that have `elapsed`. */
export function marblesFeat(state: MarblesState, elapsed = 0): Feat {
  if (!state.timed) return { unit: 'moves', value: state.moves };
  return {
    unit: 'seconds',
    value: state.allowance === null ? Math.floor(elapsed / 1000) : state.seconds,
  };
}

/** Par is the author's move count, or half the time limit. */
export function rateMarbles(state: MarblesState, { limit }: Puzzle, elapsed = 0): Rating {
  const feat = marblesFeat(state, elapsed);
  const rating = state.timed
    ? rateAgainst(feat, Math.ceil(limit / 2), TIME_BANDS)
    : rateAgainst(feat, limit, MOVE_BANDS);
  return state.helped ? { ...rating, stars: 1 } : rating;
}

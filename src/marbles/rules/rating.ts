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

/** Par is the author's move count, or half the time limit. `value` is in moves or in seconds. */
export function rateSolution(
  { limit, timed }: Pick<Puzzle, 'limit' | 'timed'>,
  value: number,
  helped: boolean,
): Rating {
  const rating = timed
    ? rateAgainst({ unit: 'seconds', value }, Math.ceil(limit / 2), TIME_BANDS)
    : rateAgainst({ unit: 'moves', value }, limit, MOVE_BANDS);
  return helped ? { ...rating, stars: 1 } : rating;
}

export function rateMarbles(state: MarblesState, { limit }: Puzzle, elapsed = 0): Rating {
  const { timed, helped } = state;
  return rateSolution({ limit, timed }, marblesFeat(state, elapsed).value, helped);
}

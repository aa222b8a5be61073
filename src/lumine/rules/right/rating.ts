import type { Feat, Rating } from '../../../core/rating.js';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { rateAgainst, type Bands } from '../../../core/stars.js';
import { COVERED, MINE, neighboursIn, OPEN } from './grid.js';
import { passTime, uncover } from './sweeper.js';
import type { Cover, LumineRightState } from './types.js';

const BANDS: Bands = [200, 100];
/** The sweeper takes the easy steps, and leaves those that need thought. */
const SECONDS_PER_CLICK = { alone: 1.5, withSweeper: 2.5, inPuzzle: 4 };

/** A safe cell at the edge of what is open if there is one, and of those a 0, which opens most. */
function nextCell(state: LumineRightState): number {
  const { field, covers } = state;
  const around = neighboursIn(state);
  const safe = [...field.keys()].filter((cell) => field[cell] !== MINE && covers[cell] !== OPEN);
  const edge = safe.filter((cell) => around[cell].some((other) => covers[other] === OPEN));
  const cells = edge.length ? edge : safe;
  return cells.find((cell) => !field[cell]) ?? cells[0];
}

/** The time of a player who clicks at a steady pace and never errs, with the sweeper if it is on. */
function steadySeconds(end: LumineRightState): number {
  const covers = end.covers.map((): Cover => COVERED);
  const draft: LumineRightState = { ...end, covers, ticks: 0, outcome: 'playing' };
  const helped = end.layout === 'puzzle' ? 'inPuzzle' : 'withSweeper';
  const pace = SECONDS_PER_CLICK[end.sweeper ? helped : 'alone'] * TICKS_PER_SECOND;
  while (draft.outcome === 'playing') {
    uncover(draft, [nextCell(draft)]);
    if (draft.outcome === 'playing') passTime(draft, pace);
  }
  return Math.ceil(draft.ticks / TICKS_PER_SECOND);
}

export function minesFeat({ ticks }: LumineRightState): Feat {
  return { unit: 'seconds', value: Math.floor(ticks / TICKS_PER_SECOND) };
}

export function rateMines(state: LumineRightState): Rating {
  const rating = rateAgainst(minesFeat(state), steadySeconds(state), BANDS);
  return state.hints ? { ...rating, stars: 1 } : rating;
}

import { admitting, soloSeating, type ContestGame } from '../../../core/contest.js';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { NO_CHANCE } from '../../../core/seating.js';
import { COVERED, MINE, OPEN } from './grid.js';
import { lumineRight } from './rules.js';
import { passTime } from './sweeper.js';
import type { LumineRightConfig, LumineRightMove, LumineRightState } from './types.js';

const CELL = ['x', 'y'];

/** Each mark is taken at its word. A lost game shows no more, or one click would buy the whole field. */
function view(state: LumineRightState): LumineRightState {
  const { covers, exploded } = state;
  const field = state.field.map((count, cell) =>
    covers[cell] === OPEN || cell === exploded ? count : covers[cell] === COVERED ? 0 : MINE,
  );
  return { ...state, field, random: NO_CHANCE };
}

/** Until the sweeper's next find, or until it is stuck. */
function ticksToChange(state: LumineRightState): number | undefined {
  if (!state.sweeper || state.idleRows >= state.rows) return undefined;
  const draft = { ...state };
  while (draft.covers === state.covers && draft.idleRows < draft.rows) passTime(draft, 1);
  return draft.ticks - state.ticks;
}

export const seating = soloSeating<LumineRightConfig, LumineRightState, LumineRightMove>({
  rules: lumineRight,
  admit: admitting({ uncover: CELL, flag: CELL, chord: CELL }),
  movesOf: (state) => lumineRight.legalMoves(state).filter((move) => 'x' in move),
  view,
  foresee: (state, move) =>
    move.type === 'flag' ? view(lumineRight.play(state, move)) : undefined,
  isBlind: () => true,
  clock: {
    ticksPerSecond: TICKS_PER_SECOND,
    ticksIn: ({ ticks }) => ticks,
    ticksToChange,
    withTicks: (state, ticks) => ({ ...state, ticks }),
  },
});

export const contest: ContestGame = {
  seating,
  options: ['columns', 'rows', 'mines', 'sweeper', 'layout'],
};

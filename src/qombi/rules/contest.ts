import { admitting, soloSeating, type ContestGame } from '../../core/contest.js';
import { NO_CHANCE } from '../../core/seating.js';
import { qombi } from './qombi.js';
import type { QombiConfig, QombiMove, QombiState } from './types.js';

const UNKNOWN_CARD = -1;
const MINUTE = 60;

export const seating = soloSeating<QombiConfig, QombiState, QombiMove>({
  rules: qombi,
  admit: admitting({
    ...{ take: ['places'], exchange: ['places'] },
    ...{ refill: [], peek: [], finish: [], 'give-up': [] },
  }),
  view: (state) => ({
    ...state,
    deck: state.deck.map((card, index) => (state.peeked && !index ? card : UNKNOWN_CARD)),
    random: NO_CHANCE,
  }),
  foresee: (view, move) => (move.type === 'take' ? qombi.play(view, move) : undefined),
  clock: {
    ticksPerSecond: 1,
    ticksIn: ({ timed, seconds }) => (timed ? seconds : undefined),
    ticksToChange: ({ seconds }) => MINUTE - (seconds % MINUTE),
    withTicks: (view, seconds) => ({ ...view, seconds }),
  },
});

export const contest: ContestGame = { seating, options: ['timed'] };

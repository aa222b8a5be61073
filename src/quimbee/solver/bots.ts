import { matching, mostAlike, ROLLS, VALUES } from '../rules/dice.js';
import { jeopardyOffers } from '../rules/quimbee.js';
import type { QuimbeeMove, QuimbeeState } from '../rules/types.js';
import { entryChoices, rankMoves, type Appraisal, type Strategy } from './rank-moves.js';

/** About what each box yields in a fair game. */
const PAR = [4, 8, 12, 16, 20, 24, 30, 30, 25, 30, 40, 45, 35, 32];

const pointsNow: Appraisal = (column, _box, entry) => (column + 1) * entry;

const abovePar: Strategy = () => (column, box, entry) => (column + 1) * (entry - PAR[box]);

/** Collects the most frequent value, risks Jeopardy only on five, and takes the most points. */
export function easyMove(state: QuimbeeState): QuimbeeMove {
  const { dice, rolls } = state;
  const most = mostAlike(dice);
  if (rolls < ROLLS && most < 6) {
    const value = VALUES.findLast((value) => matching(dice, value).length === most);
    return { type: 'roll', keep: matching(dice, value) };
  }
  const value = jeopardyOffers(state).at(-1);
  if (value && most === 5) return { type: 'jeopardy', value };
  return entryChoices(state, pointsNow).sort((first, second) => second.worth - first.worth)[0].move;
}

/** Plays each turn well, for points above par, but thinks of neither the bonus nor later turns. */
export function normalMove(state: QuimbeeState): QuimbeeMove {
  return rankMoves(state, abovePar)[0].move;
}

export { preparePlanning } from './rank-moves.js';

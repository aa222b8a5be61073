import { refuseMove } from '../../core/errors.js';
import type { QuimbeeMove, QuimbeeState } from '../rules/types.js';
import { outlookStrategy } from './outlook.js';
import { preparePlanning, rankMoves, type Choice, type Strategy } from './rank-moves.js';
import { readTable } from './table-format.js';
import { valueTable } from './value-table.js';

let strategy: Strategy | undefined;

function expertStrategy(): Strategy {
  return (strategy ??= outlookStrategy(readTable(valueTable)));
}

/** Does in short steps what the first decision would do in one long one. */
export function* prepareExpert(): Generator<void, void, void> {
  yield;
  expertStrategy();
  yield* preparePlanning();
}

/** All that the current player can do, best first, each with the final total to expect from it. */
export function expertChoices(state: QuimbeeState): Choice[] {
  if (state.outcome !== 'playing') refuseMove('The game is over.');
  return rankMoves(state, expertStrategy());
}

/** The move with the highest expected final total for the current player. It never reads the seed. */
export function bestQuimbeeMove(state: QuimbeeState): QuimbeeMove {
  return expertChoices(state)[0].move;
}

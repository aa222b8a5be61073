import type { Rating } from '../../core/rating.js';
import { rateAgainst, type Bands } from '../../core/stars.js';
import { BOXES } from '../rules/boxes.js';
import { quimbee } from '../rules/quimbee.js';
import { bestPerson, totalOf } from '../rules/sheet.js';
import type { QuimbeeState } from '../rules/types.js';
import { bestQuimbeeMove } from './expert.js';

const BANDS: Bands = [65, 95];

function playTurn(start: QuimbeeState): QuimbeeState {
  let state = start;
  do state = quimbee.play(state, bestQuimbeeMove(state));
  while (state.rolls);
  return state;
}

/** The dice follow from seed, round and seat alone, so the other seats need not play. */
function expertTotal({ seed, level, players }: QuimbeeState, seat: number): number {
  let state = quimbee.start({ level, players: players.map(() => 'bot') }, seed);
  for (let round = 0; round < BOXES.length * level; round++) {
    state = playTurn({ ...state, round, current: seat });
  }
  return totalOf(state.players[seat]);
}

/** Rates the best person against the expert in their seat. */
export function rateQuimbee(state: QuimbeeState): Rating {
  const person = bestPerson(state);
  const yardstick = expertTotal(state, state.players.indexOf(person));
  return rateAgainst({ unit: 'points', value: totalOf(person) }, yardstick, BANDS);
}

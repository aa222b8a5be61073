import type { Rating } from '../../core/rating.js';
import { rateAgainst, type Bands } from '../../core/stars.js';
import { BOXES } from '../rules/boxes.js';
import { quimbee } from '../rules/quimbee.js';
import { bestPerson, totalOf } from '../rules/sheet.js';
import type { QuimbeeState } from '../rules/types.js';
import { bestQuimbeeMove, prepareExpert } from './expert.js';

const BANDS: Bands = [65, 95];

type Steps<Result> = Generator<void, Result, void>;

/** The dice follow from seed, round and seat alone, so the other seats need not play. */
function* expertTotal({ seed, level, players }: QuimbeeState, seat: number): Steps<number> {
  let state = quimbee.start({ level, players: players.map(() => 'bot') }, seed);
  for (let round = 0; round < BOXES.length * level; round++) {
    state = { ...state, round, current: seat };
    do {
      state = quimbee.play(state, bestQuimbeeMove(state));
      yield;
    } while (state.rolls);
  }
  return totalOf(state.players[seat]);
}

/** Lets the expert play each person's seat, in short steps. Gives what rates the game's end against that. */
export function* prepareRating(game: QuimbeeState): Steps<(end: QuimbeeState) => Rating> {
  const hasPeople = game.players.some(({ bot }) => !bot);
  const yardsticks: number[] = [];
  yield* prepareExpert();
  for (const [seat, { bot }] of game.players.entries()) {
    if (!bot || !hasPeople) yardsticks[seat] = yield* expertTotal(game, seat);
  }
  return (end) => {
    const person = bestPerson(end);
    const yardstick = yardsticks[end.players.indexOf(person)];
    return rateAgainst({ unit: 'points', value: totalOf(person) }, yardstick, BANDS);
  };
}

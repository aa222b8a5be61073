import { soloSeating, type ContestGame } from '../../core/contest.js';
import type { Options } from '../../core/identity.js';
import { defaultOptions, type RoomOptions, type Seating } from '../../core/seating.js';
import { cardSeating } from './seating.js';
import type { CardConfig, CardGameRules, CardMove, CardSeats } from './table-rules.js';

const RESIGN: CardMove = { type: 'resign' };
const BLIND_TYPES = ['flip', 'draw'];

/** One who plays alone sees what lies face up. */
function loneSeat(game: CardGameRules): CardSeats {
  return { players: [1, 1], toMove: () => [0], holder: () => undefined, score: game.score };
}

/** A game with seats is played against the computer, as in a room. */
export function contestSeating(game: CardGameRules): Seating {
  const seating = cardSeating({ ...game, seats: game.seats ?? loneSeat(game) });
  return soloSeating({
    ...seating,
    admit: (state, move, seat) =>
      move.type === RESIGN.type ? RESIGN : seating.admit(state, move, seat),
    isBlind: ({ type }) => !game.seats && BLIND_TYPES.includes(type),
  });
}

/** A numbered deal is in a list that anyone can read, so the seed shuffles. */
export function cardContest(game: CardGameRules): ContestGame {
  const seating = contestSeating(game);
  const alone = (options: Options, seed: string, day: string): CardConfig => {
    const config = options as CardConfig;
    seating.rules.start(config, seed);
    const { deal: _deal, ...rest } = { ...config, ...game.setUp?.({ config, seed, day }) };
    return rest;
  };
  const seated = (options: Options): unknown =>
    seating.config(
      { ...defaultOptions(seating.choices), ...(options as RoomOptions) },
      Array(seating.range({})[0]).fill(''),
    );
  const names = Object.keys(game.seats ? seating.choices : (game.options ?? {}));
  return {
    seating,
    options: names.filter((name) => name !== 'deal'),
    config: game.seats ? seated : alone,
  };
}

import { addDays, dayAt } from '../../../src/core/calendar.ts';
import { Random } from '../../../src/core/random.ts';
import { dailyGame } from '../../../src/daily.ts';
import * as games from '../../../src/games.ts';

export const TODAY = dayAt(Date.now(), 'UTC');
export const daysFromToday = (count) => addDays(TODAY, count);

/** A day's game, played to its end by `choose`, or else at random. Gives its record and score. */
export async function playDaily(name, { player = '', choose, ...request } = {}) {
  const { game, config, seed } = await dailyGame(name, { day: TODAY, ...request });
  const [rules, random, moves] = [games[game], Random.from(`player ${player}`), []];
  let state = rules.start(config, seed);
  for (let legal; (legal = rules.legalMoves(state)).length;) {
    moves.push(choose?.(state, legal) ?? legal[random.below(legal.length)]);
    state = rules.play(state, moves.at(-1));
  }
  return {
    score: rules.score(state),
    record: { version: 1, game, rulesVersion: rules.version, config, seed, moves },
  };
}

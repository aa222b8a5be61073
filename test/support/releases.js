import { fingerprint } from '../../src/core/hash.ts';
import { replay } from '../../src/core/replay.ts';
import * as games from '../../src/rules.ts';

/** The folders of `test/fixtures/releases/`. */
export const RELEASES = ['1', '2'];

/** Each file of frozen records. `more-games` has the games that release 2 added, and `sudoku` came after it. */
export const FROZEN_GAMES = ['1/games', '2/games', '2/more-games', '2/sudoku'].map(
  (name) => `test/fixtures/releases/${name}.json`,
);

/** What today's rules make of an entry of a release's `games.json`, in that file's own shape. */
export function playAgain({ record }) {
  const rules = games[record.game];
  const start = fingerprint(rules.start(record.config, record.seed));
  return { record, start, end: fingerprint(replay(rules, record)), verdict: games.verify(record) };
}

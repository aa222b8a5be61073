// 10,000 random games of each set of rules, or of those named. Fails at the first disagreement.
import { checkRandomGames } from '../../test/support/check-random-games.js';
import { CONFIGS } from '../../test/support/random-games.js';

const GAMES = 10_000;
/** Random play need never end a patience game. */
const MAX_MOVES = { klondike: 100, freecell: 60, spider: 60, marbles: 100, sudoku: 60 };

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CONFIGS)) {
  const ended = checkRandomGames(name, GAMES, MAX_MOVES[name] ?? 2000);
  console.log(`${name}: verify agrees on ${GAMES} games, of which ${ended} came to an end`);
}

// Plays seeded solo games with each strategy. It takes about ten minutes.
// Usage: node bench/quimbee-strategy.bench.js [games for the expert at level 1] [games for each other row]
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { easyMove, normalMove } from '../dist/quimbee/solver/bots.js';
import { rankMoves } from '../dist/quimbee/solver/rank-moves.js';
import { quimbee } from '../dist/rules.js';
import { bestQuimbeeMove } from '../dist/solvers.js';

const OPTIMUM = 1253.129;
const [mainGames = 100_000, otherGames = 2000] = process.argv.slice(2).map(Number);
/** The greedy player takes the most points to expect from each turn, multipliers included. */
const pointsNow = () => (column, _box, entry) => (column + 1) * entry;
const STRATEGIES = {
  expert: bestQuimbeeMove,
  'default bot': normalMove,
  greedy: (state) => rankMoves(state, pointsNow)[0].move,
  'easy bot': easyMove,
};

function playGame(choose, level, seed) {
  let state = quimbee.start({ level }, seed);
  while (state.outcome === 'playing') state = quimbee.play(state, choose(state));
  return quimbee.score(state);
}

function measure(strategy, level, games) {
  let total = 0;
  let squares = 0;
  for (let game = 0; game < games; game++) {
    const score = playGame(STRATEGIES[strategy], level, `bench-${game}`);
    total += score;
    squares += score ** 2;
  }
  const mean = total / games;
  const error = Math.sqrt((squares / games - mean ** 2) / games);
  const share = level === 1 ? `, ${((100 * mean) / OPTIMUM).toFixed(2)}% of the optimum` : '';
  const figure = `${mean.toFixed(1)} ± ${error.toFixed(1)}`;
  console.log(`Level ${level}, ${strategy}, ${games} games: ${figure}${share}`);
}

function timeDecisions() {
  const times = [];
  const timed = (state) => {
    const start = performance.now();
    const move = bestQuimbeeMove(state);
    times.push(performance.now() - start);
    return move;
  };
  for (let game = 0; game < 50; game++) playGame(timed, 4, `timing-${game}`);
  const [first, ...rest] = times;
  rest.sort((one, other) => one - other);
  const at = (share) => rest[Math.floor(share * (rest.length - 1))].toFixed(2);
  console.log(`First decision, which unpacks the table: ${first.toFixed(1)} ms`);
  console.log(`Later ones at level 4: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms`);
}

const table = readFileSync(new URL('../dist/quimbee/solver/value-table.js', import.meta.url));
console.log(`Table: ${gzipSync(table).length} bytes gzipped`);
timeDecisions();
console.log('Mean scores ± standard error, all on the same seeds');
measure('expert', 1, mainGames);
for (const level of [1, 2, 3, 4]) {
  for (const strategy of Object.keys(STRATEGIES)) measure(strategy, level, otherGames);
}

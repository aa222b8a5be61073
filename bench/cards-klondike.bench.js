// How many Klondike deals the solver decides within its default budget, and how fast.
// Usage: node bench/cards-klondike.bench.js [deals] [draw]. Every solution is replayed.
import assert from 'node:assert/strict';
import { klondike } from '../dist/rules.js';
import { analyseKlondike } from '../dist/solvers.js';

/** Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience Games". */
const PUBLISHED_PERCENT = 81.945;
const [deals = 500, draw = 3] = process.argv.slice(2).map(Number);

const counts = { winnable: 0, impossible: 0, unknown: 0 };
const seconds = [];
for (let deal = 0; deal < deals; deal++) {
  const start = klondike.start({ draw }, `sample-${draw}-${deal}`);
  const before = process.cpuUsage();
  const { verdict, moves } = analyseKlondike(start);
  const { user, system } = process.cpuUsage(before);
  seconds.push((user + system) / 1e6);
  counts[verdict]++;
  if (moves) assert.equal(klondike.outcome(moves.reduce(klondike.play, start)), 'won');
}

const percent = (count) => (100 * count) / deals;
const [least, most] = [counts.winnable, counts.winnable + counts.unknown].map(percent);
const margin = 1.96 * Math.sqrt((least * (100 - least)) / deals);
seconds.sort((first, second) => first - second);
console.log({
  ...counts,
  'decided, % (target 95, aim 99)': percent(deals - counts.unknown),
  'mean CPU, s (target 0.2)': seconds.reduce((total, one) => total + one) / deals,
  'median, s': seconds[deals >> 1],
  'longest, s': seconds.at(-1),
  'winnable, %': `${least} to ${most}, ± ${margin.toFixed(2)} by chance`,
});
if (draw === 3)
  assert.ok(least - margin <= PUBLISHED_PERCENT && PUBLISHED_PERCENT <= most + margin);

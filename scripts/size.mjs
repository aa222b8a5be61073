// Weighs the built files, and fails if one has grown past its ceiling.
import { readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { readFirstLoads } from './build/first-loads.mjs';
import { findFiles } from './files.mjs';

/** First loads, in gzipped bytes with the loader. Each misses its budget, if it has one, and may not grow past its ceiling. */
const FIRST_LOADS = {
  today: { ceiling: 61_000 },
  qombi: { budget: 42_000, ceiling: 53_500 },
  quimbee: { ceiling: 56_000 },
  mines: { budget: 42_000, ceiling: 55_500 },
  blocks: { ceiling: 56_000 },
  marbles: { ceiling: 58_000 },
  'marbles-daily': { budget: 55_000, ceiling: 66_000 },
  klondike: { budget: 52_000, ceiling: 67_500 },
  hearts: { budget: 52_000, ceiling: 69_000 },
  sudoku: { ceiling: 69_500 },
};

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const plain = (paths) => sum(paths.map((path) => statSync(path).size));
const gzipped = (paths) =>
  sum(paths.map((path) => gzipSync(readFileSync(path), { level: 9 }).length));

const loads = readFirstLoads();
const scripts = findFiles('dist/cdn', /\.js$/);
const named = (pattern) => scripts.filter((path) => pattern.test(path));

const rows = {
  ...Object.fromEntries(
    Object.entries(FIRST_LOADS).map(([name, limits]) => {
      const paths = ['parlour.js', ...loads[name]].map((path) => `dist/cdn/${path}`);
      return [name, { bytes: gzipped(paths), ...limits }];
    }),
  ),
  'Qombi as a second game': { bytes: gzipped(named(/\/qombi-game-/)), ceiling: 24_000 },
  'all scripts, not gzipped': { bytes: plain(scripts), ceiling: 4_000_000 },
  'the WordPress plugin': { bytes: plain(['dist/parlour-wordpress.zip']), ceiling: 1_600_000 },
};
console.table(rows);
for (const [name, { bytes, ceiling }] of Object.entries(rows)) {
  if (bytes <= ceiling) continue;
  console.error(`${name}: ${bytes - ceiling} bytes over the ceiling.`);
  process.exitCode = 1;
}

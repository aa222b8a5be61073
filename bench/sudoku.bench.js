// The generator beside qqwing, difficulty by difficulty, and qqwing's count of our puzzles' solutions.
import { execFileSync } from 'node:child_process';
import { sudoku } from '../dist/rules.js';

const COUNT = 250;
/** Each has four, which are paired in their order. */
const PEERS = { easy: 'simple', medium: 'easy', hard: 'intermediate', expert: 'expert' };

function timed(work) {
  const start = performance.now();
  const result = work();
  return [Number(((performance.now() - start) / COUNT).toFixed(2)), result];
}

const qqwing = (flags, input) =>
  execFileSync('qqwing', [...flags.split(' '), '--one-line'], { input, encoding: 'utf8' });

const rows = Object.entries(PEERS).map(([difficulty, theirs]) => {
  const [ours, puzzles] = timed(() =>
    Array.from(
      { length: COUNT },
      (_, index) => sudoku.start({ difficulty }, `bench ${index}`).givens,
    ),
  );
  const [peer] = timed(() => qqwing(`--generate ${COUNT} --difficulty ${theirs}`));
  const verdicts = qqwing(
    '--solve --count-solutions',
    `${puzzles.join('\n').replaceAll('0', '.')}\n`,
  );
  const unique = verdicts.match(/solution to the puzzle is unique/g)?.length ?? 0;
  if (unique !== COUNT) process.exitCode = 1;
  return {
    difficulty,
    'ms a puzzle': ours,
    qqwing: theirs,
    'its ms': peer,
    [`unique of ${COUNT}`]: unique,
  };
});
console.table(rows);

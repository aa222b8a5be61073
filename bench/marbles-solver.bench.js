// Solves Debian's levelset Original with 60 seconds of CPU time and 1 GB for each level.
// Usage: node bench/marbles-solver.bench.js [--seconds S] [level ...]
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { parseLevelset } from '../dist/formats.js';
import { marbles } from '../dist/rules.js';
import { solveMarbles } from '../dist/solvers.js';
import { ORIGINAL_LEVELSET } from '../test/support/references.js';

const MEMORY = 1_000_000_000;
const { values, positionals } = parseArgs({
  options: { seconds: { type: 'string', default: '60' }, alone: { type: 'boolean' } },
  allowPositionals: true,
});
const puzzles = parseLevelset(readFileSync(ORIGINAL_LEVELSET)).chapters.flatMap(
  ({ levels }) => levels,
);

function cpuSeconds(since) {
  const { user, system } = process.cpuUsage(since);
  return (user + system) / 1e6;
}

function measure(level) {
  const puzzle = puzzles[level - 1];
  const started = process.cpuUsage();
  const signal = { aborted: false };
  let first;
  const { moves, optimal, lowerBound, steps, solution } = solveMarbles(puzzle, {
    seconds: Infinity,
    memory: MEMORY,
    signal,
    onProgress(progress) {
      if (progress.moves) first ??= cpuSeconds(started);
      signal.aborted = cpuSeconds(started) > values.seconds;
    },
  });
  const seconds = cpuSeconds(started);
  const end = solution?.reduce(marbles.play, marbles.start({ puzzle, difficulty: 'training' }));
  if (end && end.outcome !== 'won') throw new Error(`The solution of level ${level} is wrong.`);
  const megabytes = Math.round((process.resourceUsage().maxRSS * 1024) / 1e6);
  return { limit: puzzle.limit, moves, optimal, lowerBound, first, seconds, steps, megabytes };
}

/** Each level gets a process, so that the peak of memory is its own. */
function measureAlone(level) {
  const script = fileURLToPath(import.meta.url);
  const args = [script, '--alone', '--seconds', values.seconds, String(level)];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

function printRow(...cells) {
  console.log(cells.map((cell) => String(cell ?? '-').padStart(9)).join(''));
}

function report(levels) {
  printRow('level', 'limit', 'pushes', 'at least', 'first s', 'CPU s', 'M steps', 'peak MB');
  const results = levels.map((level) => {
    const result = measureAlone(level);
    const { limit, moves, lowerBound, first, seconds, steps, megabytes } = result;
    const decimals = [first, seconds, steps / 1e6].map((figure) => figure?.toFixed(2));
    printRow(level, limit, moves, lowerBound, ...decimals, megabytes);
    return result;
  });
  const proven = results.filter(({ optimal }) => optimal).length;
  const within = results.filter(({ moves, limit }) => moves && moves <= limit).length;
  console.log(`Of ${levels.length}: ${proven} proven, ${within} within the author's limit.`);
}

if (values.alone) console.log(JSON.stringify(measure(Number(positionals[0]))));
else report(positionals.length ? positionals.map(Number) : puzzles.map((_, index) => index + 1));

import { setImmediate } from 'node:timers/promises';
import { isIntegerIn, quote } from '../core/checks.js';
import { finishJob } from '../core/job.js';
import { range } from '../core/lists.js';
import { MAX_LEVELSET_BYTES, type LevelsetWarning } from '../marbles/formats/levelset.js';
import { locateLevels, parseLevelset } from '../marbles/formats/parse-levelset.js';
import { writeLevelset } from '../marbles/formats/write-levelset.js';
import type { Puzzle } from '../marbles/rules/types.js';
import { generateMarbles, GENERATOR_DIFFICULTIES } from '../marbles/solver/generate.js';
import { job as searchLimit } from '../marbles/solver/limit-job.js';
import { searchMarbles } from '../marbles/solver/solve.js';
import type { MarblesSolution } from '../marbles/solver/solve.js';
import { cannotBeWon, verdictOn } from '../marbles/solver/verdict.js';
import { UsageError, type Command, type Flags } from './command.js';
import {
  counted,
  describeProgress,
  describeResult,
  limitFault,
  lmarblesNote,
} from './levels-wording.js';
import { nameOfInput, readInput } from './read-input.js';

const MEMORY = 1_000_000_000;
const DEFAULT_SECONDS = 60;
/** Counted in steps, so that a file passes or fails on every machine alike. */
const CHECK = { maxSteps: 100_000, enoughSteps: 1, seconds: Infinity };
const MAX_GENERATED = 10;
/** How often the solver stops to hear Ctrl+C, and how often it reports: on a terminal, and to a log. */
const BREATH_MS = 100;
const FIRST_LOG_MS = 1000;
const LOG_INTERVAL_MS = 5000;
const CLEAR_LINE = '\r\x1b[K';

function wholeFlag(flags: Flags, name: string, most: number): number | undefined {
  if (flags[name] === undefined) return undefined;
  const value = Number(flags[name]);
  if (isIntegerIn(value, 1, most)) return value;
  throw new UsageError(`--${name} is ${quote(flags[name])}, but must be from 1 to ${most}.`);
}

function secondsFlag({ seconds }: Flags): number {
  const value = Number(seconds ?? DEFAULT_SECONDS);
  if (value > 0) return value;
  throw new UsageError(`--seconds is ${quote(seconds)}, but must be a number above 0.`);
}

/** A short search of each level. One that it does not settle passes. */
function checkLimits(puzzles: Puzzle[], lines: number[]): LevelsetWarning[] {
  const results = puzzles.map((puzzle) => finishJob(searchLimit({ puzzle, ...CHECK })));
  const open = puzzles.flatMap((puzzle, index) =>
    verdictOn(puzzle, results[index]) === 'undecided' ? index + 1 : [],
  );
  if (open.length)
    console.error(`Left to "levels solve", which searches longer: level ${open.join(', ')}.`);
  return puzzles.flatMap((puzzle, index) => {
    const [fault, line] = [limitFault(puzzle, results[index]), lines[index]];
    return fault ? { line, message: `Line ${line}: Level ${index + 1} ${fault}.` } : [];
  });
}

const check: Command = {
  name: 'levels check',
  operands: ['FILE'],
  summary: 'Reads a Marbles levelset, and reports its faults and the limits that cannot be met.',
  async run([path]) {
    const set = locateLevels(await readInput(path, MAX_LEVELSET_BYTES));
    const puzzles = set.chapters.flatMap((chapter) => chapter.levels);
    const [levels, chapters] = [puzzles.length, set.chapters.length];
    const warnings = [...checkLimits(puzzles, set.limitLines), ...set.warnings];
    const summary = `${counted(levels, 'playable level')} in ${counted(chapters, 'chapter')}`;
    return {
      json: { ok: !warnings.length, levels, chapters, warnings },
      text: [...warnings.map(({ message }) => `${nameOfInput(path)}: ${message}`), summary].join(
        '\n',
      ),
      failed: warnings.length > 0,
    };
  },
};

function reportOf(level: number, puzzle: Puzzle, result: MarblesSolution): object {
  const { moves, optimal, solution } = result;
  const verdict = verdictOn(puzzle, result);
  const problem = verdict !== 'winnable' && { problem: verdict, limit: puzzle.limit };
  return { level, moves, optimal, solution, ...problem };
}

async function solveAloud(
  level: number,
  puzzle: Puzzle,
  options: { seconds: number; signal: AbortSignal },
): Promise<MarblesSolution> {
  const { stderr } = process;
  const search = searchMarbles(puzzle, { ...options, memory: MEMORY });
  for (let logAt = performance.now() + FIRST_LOG_MS; ; await setImmediate()) {
    const breathAt = performance.now() + BREATH_MS;
    let step = search.next();
    while (!step.done && performance.now() < breathAt) step = search.next();
    if (stderr.isTTY) stderr.write(CLEAR_LINE);
    if (step.done) return step.value;
    if (!stderr.isTTY && performance.now() < logAt) continue;
    logAt = performance.now() + LOG_INTERVAL_MS;
    stderr.write(`Level ${level}: ${describeProgress(step.value)}${stderr.isTTY ? '' : '\n'}`);
  }
}

const solve: Command = {
  name: 'levels solve',
  operands: ['FILE'],
  usage: '[--level N] [--seconds S]',
  summary: `Finds each level's shortest solution, in ${DEFAULT_SECONDS} s at most. Ctrl+C prints the best so far.`,
  flags: { level: { type: 'string' }, seconds: { type: 'string' } },
  async run([path], flags) {
    const seconds = secondsFlag(flags);
    const { chapters, warnings } = parseLevelset(await readInput(path, MAX_LEVELSET_BYTES));
    for (const { message } of warnings) console.error(`${nameOfInput(path)}: ${message}`);
    const puzzles = chapters.flatMap(({ levels }) => levels);
    const only = wholeFlag(flags, 'level', puzzles.length);
    const cancel = new AbortController();
    process.once('SIGINT', () => cancel.abort());
    const results: [level: number, puzzle: Puzzle, result: MarblesSolution][] = [];
    for (const level of only ? [only] : puzzles.map((_, index) => index + 1)) {
      if (cancel.signal.aborted) break;
      const options = { seconds, signal: cancel.signal };
      const puzzle = puzzles[level - 1];
      results.push([level, puzzle, await solveAloud(level, puzzle, options)]);
    }
    return {
      json: results.map((entry) => reportOf(...entry)),
      text: results.map((entry) => describeResult(...entry)).join('\n'),
      failed:
        warnings.length > 0 ||
        results.some(([, puzzle, result]) => cannotBeWon(verdictOn(puzzle, result))),
    };
  },
};

const generate: Command = {
  name: 'levels generate',
  operands: [],
  usage: `[--seed TEXT] [--difficulty ${GENERATOR_DIFFICULTIES.join('|')}] [--count N]`,
  summary: 'Prints a levelset of new levels. The limit of each is its proven optimum.',
  flags: { seed: { type: 'string' }, difficulty: { type: 'string' }, count: { type: 'string' } },
  async run(_, flags) {
    const seed = String(flags.seed ?? Date.now());
    const wished = String(flags.difficulty ?? 'normal');
    const difficulty = GENERATOR_DIFFICULTIES.find((name) => name === wished.trim().toLowerCase());
    if (!difficulty) {
      const choices = GENERATOR_DIFFICULTIES.join(', ');
      throw new UsageError(`--difficulty is ${quote(wished)}, but must be one of ${choices}.`);
    }
    const levels = range(wholeFlag(flags, 'count', MAX_GENERATED) ?? 1)
      .map((index) => generateMarbles({ seed: index ? `${seed}/${index}` : seed, difficulty }))
      .sort((first, second) => first.limit - second.limit);
    levels.forEach((level, index) => {
      const note = lmarblesNote(level, level.solution);
      if (note) console.error(`Level ${index + 1}: ${note}`);
    });
    const name = `${seed} (${difficulty})`;
    const chapter = { name, author: 'Parlour', tileSet: 'stone', open: true, levels } as const;
    return {
      json: levels.map((level, index) => ({ level: index + 1, ...level })),
      text: writeLevelset({ chapters: [chapter] }).trimEnd(),
    };
  },
};

export const levelsCommands: Command[] = [check, solve, generate];

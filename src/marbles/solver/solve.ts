import { refuseConfig } from '../../core/errors.js';
import { finishJob } from '../../core/job.js';
import { puzzleFaults } from '../rules/puzzle-faults.js';
import { boardOf } from '../rules/tiles.js';
import type { Push, Puzzle } from '../rules/types.js';
import type { Position } from './maze.js';
import { Search } from './search.js';

const PAGE_MEMORY = 256_000_000;
const LEAST_MEMORY = 4_000_000;
const DEFAULT_SECONDS = 10;

/** A level, or a game's state to go on from. */
export type MarblesProblem = Pick<Puzzle, 'map' | 'figure'> | Position;

export interface MarblesProgress {
  /** The length of the best solution so far. */
  moves: number | null;
  /** No solution is shorter than this. */
  lowerBound: number;
  /** The positions looked at. */
  steps: number;
}

export interface MarblesSolution extends MarblesProgress {
  solution: Push[] | null;
  /** Whether it is proven that no solution is shorter. */
  optimal: boolean;
  /** Whether it is proven that there is no solution, or none within `maxMoves`. */
  impossible: boolean;
}

export interface MarblesSolverOptions {
  /** Default: 10. */
  seconds?: number;
  /** Stops after so many positions, which gives the same result on every machine. */
  maxSteps?: number;
  /** Looks only for solutions of at most so many pushes. */
  maxMoves?: number;
  /** The cap in bytes, at least 4 MB. Default: 256 MB. */
  memory?: number;
  /** Stops the search, which then gives the best that it has. */
  signal?: { readonly aborted: boolean };
}

function positionOf(problem: MarblesProblem): Position {
  if (problem && 'tiles' in problem) return problem;
  for (const { reason } of puzzleFaults({ ...problem, limit: 1 })) refuseConfig(reason);
  return { ...boardOf(problem.map), figure: problem.figure };
}

/** `solveMarbles` as a generator, which yields its progress every few milliseconds. */
export function* searchMarbles(
  problem: MarblesProblem,
  options: MarblesSolverOptions = {},
): Generator<MarblesProgress, MarblesSolution, void> {
  const { seconds = DEFAULT_SECONDS, maxSteps = Infinity, memory = PAGE_MEMORY, signal } = options;
  const deadline = performance.now() + seconds * 1000;
  const search = new Search(positionOf(problem), Math.max(memory, LEAST_MEMORY), options.maxMoves);
  const progress = (): MarblesProgress => {
    const { moves, lowerBound, steps } = search;
    return { moves, lowerBound, steps };
  };
  while (!search.isOver && search.steps < maxSteps) {
    if (signal?.aborted || performance.now() > deadline) break;
    search.advance();
    yield progress();
  }
  const solution = search.solution();
  const { isProven } = search;
  return {
    ...progress(),
    solution,
    optimal: isProven && !!solution,
    impossible: isProven && !solution,
  };
}

/** `searchMarbles`, which ends early once its progress is enough. */
export function* searchUntil(
  isEnough: (progress: MarblesProgress) => boolean,
  problem: MarblesProblem,
  options: Omit<MarblesSolverOptions, 'signal'>,
): Generator<MarblesProgress, MarblesSolution, void> {
  const signal = { aborted: false };
  const search = searchMarbles(problem, { ...options, signal });
  for (;;) {
    const { done, value } = search.next();
    if (done) return value;
    signal.aborted = isEnough(value);
    yield value;
  }
}

/** Finds a solution, improves it, and stops when it is proven shortest or a limit is reached. */
export function solveMarbles(
  problem: MarblesProblem,
  options: MarblesSolverOptions & { onProgress?(progress: MarblesProgress): void } = {},
): MarblesSolution {
  return finishJob(searchMarbles(problem, options), options.onProgress);
}

import type { Puzzle } from '../rules/types.js';
import { searchUntil, type MarblesProgress, type MarblesSolution } from './solve.js';
import type { MarblesSolverOptions } from './solve.js';
import { verdictOn } from './verdict.js';

export interface LimitSearch extends Pick<MarblesSolverOptions, 'seconds' | 'maxSteps' | 'memory'> {
  puzzle: Puzzle;
  /** After so many steps it ends as soon as it knows whether the limit can be met. */
  enoughSteps?: number;
}

/** Holds a level against its limit, or looks for the tightest one. */
export function job(search: LimitSearch): Generator<MarblesProgress, MarblesSolution, void> {
  const { puzzle, enoughSteps = Infinity, ...options } = search;
  const isSettled = (progress: MarblesProgress): boolean =>
    progress.steps >= enoughSteps && verdictOn(puzzle, progress) !== 'undecided';
  return searchUntil(isSettled, puzzle, options);
}

import { searchMarbles, type MarblesProblem, type MarblesProgress } from './solve.js';
import type { MarblesSolution } from './solve.js';

const SECONDS = 60;

/** The editor's search for a level's limit. */
export function job(problem: MarblesProblem): Generator<MarblesProgress, MarblesSolution, void> {
  return searchMarbles(problem, { seconds: SECONDS });
}

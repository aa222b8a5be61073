import { sum } from '../../core/lists.js';
import { rateSolution } from '../rules/rating.js';
import type { Puzzle } from '../rules/types.js';
import type { LevelEntry } from './level-source.js';
import type { BestSolution, Solved } from './progress.js';

export interface ProfileStanding {
  solved: number;
  stars: number;
  score: number;
  /** The average share of the limit left over, from 0 to 1. */
  spare: number;
}

/** For a level with a time limit. */
export function fewestSecondsOf({ limit }: Puzzle, { mostSpare }: BestSolution): number {
  return Math.round(limit * (1 - mostSpare));
}

/** The stars of a level's best solution, against the par that it has now. */
export function starsOf({ key, puzzle }: LevelEntry, solved: Solved): number {
  const best = solved[key];
  if (!best) return 0;
  const figure = puzzle.timed ? fewestSecondsOf(puzzle, best) : best.fewestMoves;
  return rateSolution(puzzle, figure, !best.score).stars;
}

export function standingOf(levels: LevelEntry[], solved: Solved): ProfileStanding {
  const solutions = levels.flatMap(({ key }) => solved[key] ?? []);
  const payments = new Map(solutions.map(({ id, score }) => [id, score]));
  return {
    solved: solutions.length,
    stars: sum(levels.map((entry) => starsOf(entry, solved))),
    score: sum([...payments.values()]),
    spare: sum(solutions.map(({ spare }) => spare)) / (solutions.length || 1),
  };
}

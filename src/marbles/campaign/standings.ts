import { sum } from '../../core/lists.js';
import type { LevelEntry } from './level-source.js';
import type { Solved } from './progress.js';

export interface ProfileStanding {
  solved: number;
  score: number;
  /** The average share of the limit left over, from 0 to 1. */
  spare: number;
}

export function standingOf(levels: LevelEntry[], solved: Solved = {}): ProfileStanding {
  const solutions = levels.flatMap(({ key }) => solved[key] ?? []);
  return {
    solved: solutions.length,
    score: sum([...new Set(solutions)].map(({ score }) => score)),
    spare: sum(solutions.map(({ spare }) => spare)) / (solutions.length || 1),
  };
}

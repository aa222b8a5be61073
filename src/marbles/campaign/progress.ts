import { leftOver, scoreOf } from '../rules/scoring.js';
import type { MarblesState } from '../rules/types.js';
import type { LevelEntry, LevelPlace, LevelSource } from './level-source.js';

export interface Solution {
  /** What it paid, which with help is nothing. */
  score: number;
  /** The share of the limit that was left, from 0 to 1. */
  spare: number;
  fewestMoves: number;
}

/** A level's first solution that paid, with the best figures of those since. */
export interface BestSolution extends Solution {
  /** That of its match. */
  id: string;
  mostSpare: number;
}

/** Solved levels by their key. */
export type Solved = Record<string, BestSolution>;

/** One solving of a level. The stored document `solutions` has them by the id of their match. */
export interface Solving extends Solution, LevelPlace {
  profile: string;
  /** Milliseconds since 1970. */
  date: number;
}

export type Solvings = Record<string, Solving>;

/** The stored document `profiles`. */
export interface Profiles {
  current: string;
  /** The profile that exists from the start has an empty name. */
  names: string[];
  /** The name of the player's own file, which they play where a page has no set of its own. */
  file?: string;
}

export type Light = 'locked' | 'open' | 'solved';

/** A merge may have left a member out. */
export function profilesFrom(stored?: Partial<Profiles>): Profiles {
  return { current: '', names: [''], ...stored };
}

export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** For a level that is won within a limit. */
export function solutionOf(state: MarblesState): Solution {
  return {
    score: scoreOf(state),
    spare: leftOver(state) / state.allowance!,
    fewestMoves: state.moves,
  };
}

/** A level pays once, and what was done with help sets no best. */
function joined(known: BestSolution | undefined, next: BestSolution): BestSolution {
  if (!known?.score) return next;
  if (!next.score) return known;
  return {
    ...known,
    fewestMoves: Math.min(known.fewestMoves, next.fewestMoves),
    mostSpare: Math.max(known.mostSpare, next.spare),
  };
}

export function solvedBy(solvings: Solvings, profile: string, source: LevelSource): Solved {
  const solved: Solved = {};
  const own = Object.entries(solvings).filter(
    ([, solving]) => solving.levelset === source.id && isSameName(solving.profile, profile),
  );
  for (const [id, solving] of own.sort(([, first], [, second]) => first.date - second.date)) {
    for (const key of source.keysAt?.(solving) ?? [solving.level]) {
      solved[key] = joined(solved[key], { ...solving, id, mostSpare: solving.spare });
    }
  }
  return solved;
}

/** Whether a solution without help has fewer moves than the best, or in a `timed` level is faster. */
export function beats(next: Solution, best: BestSolution, timed?: boolean): boolean {
  return (
    next.score > 0 && (timed ? next.spare > best.mostSpare : next.fewestMoves < best.fewestMoves)
  );
}

/** A chapter opens by its own flag, or when all earlier levels are solved. */
export function lightOf(entry: LevelEntry, levels: LevelEntry[], solved: Solved): Light {
  if (solved[entry.key]) return 'solved';
  const firstUnsolved = levels.find(({ key }) => !solved[key]);
  return entry.chapter.open || firstUnsolved?.chapter === entry.chapter ? 'open' : 'locked';
}

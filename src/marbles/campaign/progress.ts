import type { LevelEntry } from './level-source.js';

export interface Solution {
  /** What the level paid, the first time. */
  score: number;
  /** The share of the limit that was left then, from 0 to 1. */
  spare: number;
  fewestMoves: number;
}

/** Solved levels by their key. */
export type Solved = Record<string, Solution>;

/** One solving of a level. The stored document `solutions` has them by the id of their match. */
export interface Solving extends Solution {
  profile: string;
  levelset: string;
  /** The level's key. */
  level: string;
  /** Milliseconds since 1970. */
  date: number;
}

export type Solvings = Record<string, Solving>;

/** The stored document `profiles`. */
export interface Profiles {
  current: string;
  /** The profile that exists from the start has an empty name. */
  names: string[];
  /** The name of the player's own levelset file, if they play one. */
  file?: string;
}

export type Light = 'locked' | 'open' | 'solved';

export function firstProfiles(): Profiles {
  return { current: '', names: [''] };
}

export function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

/** A level pays once. Solving it again can only lower its `fewestMoves`. */
export function solvedBy(solvings: Solvings, profile: string, levelset: string): Solved {
  const solved: Solved = {};
  const own = Object.values(solvings).filter(
    (solving) => solving.levelset === levelset && isSameName(solving.profile, profile),
  );
  for (const solving of own.sort((first, second) => first.date - second.date)) {
    const known = solved[solving.level] ?? solving;
    const fewestMoves = Math.min(known.fewestMoves, solving.fewestMoves);
    solved[solving.level] = { ...(known.score ? known : solving), fewestMoves };
  }
  return solved;
}

/** A chapter opens by its own flag, or when all earlier levels are solved. */
export function lightOf(entry: LevelEntry, levels: LevelEntry[], solved: Solved): Light {
  if (solved[entry.key]) return 'solved';
  const firstUnsolved = levels.find(({ key }) => !solved[key]);
  return entry.chapter.open || firstUnsolved?.chapter === entry.chapter ? 'open' : 'locked';
}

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

export interface Profile {
  /** Empty for the profile that exists from the start. */
  name: string;
  /** By the levelset's id. */
  sets: Record<string, Solved>;
}

/** The stored document `profiles`. */
export interface Profiles {
  current: string;
  list: Profile[];
  /** The name of the player's own levelset file, if they play one. */
  file?: string;
}

export type Light = 'locked' | 'open' | 'solved';

export function firstProfiles(): Profiles {
  return { current: '', list: [{ name: '', sets: {} }] };
}

export function findProfile({ list }: Profiles, name: string): Profile | undefined {
  return list.find((profile) => profile.name.toLowerCase() === name.toLowerCase());
}

/** A chapter opens by its own flag, or when all earlier levels are solved. */
export function lightOf(entry: LevelEntry, levels: LevelEntry[], solved: Solved): Light {
  if (solved[entry.key]) return 'solved';
  const firstUnsolved = levels.find(({ key }) => !solved[key]);
  return entry.chapter.open || firstUnsolved?.chapter === entry.chapter ? 'open' : 'locked';
}

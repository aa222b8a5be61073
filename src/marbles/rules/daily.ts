import { hash } from '../../core/hash.js';
import type { Puzzle } from './types.js';

export const DAILY_DIFFICULTY = 'normal';

/** The day's level in a host's own set, from 1. */
export function drawLevel(seed: string, levelCount: number): number {
  return (hash(seed) % levelCount) + 1;
}

/** A generated level without its solution, which a record must not give away. */
export function barePuzzle({ map, figure, limit }: Puzzle): Puzzle {
  return { map, figure, limit };
}

import { runInSlices } from '../../shell/index.js';
import { barePuzzle } from '../rules/daily.js';
import type { Puzzle } from '../rules/types.js';
import { job as generate } from '../solver/generate.js';

let latest: { seed: string; puzzle: Puzzle } | undefined;

/** A worker would take longer to fetch and start than the level takes to make. */
export async function dailyPuzzle(seed: string): Promise<Puzzle> {
  if (latest?.seed === seed) return latest.puzzle;
  latest = { seed, puzzle: barePuzzle((await runInSlices(generate({ seed })))!) };
  return latest.puzzle;
}

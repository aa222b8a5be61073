import { quote } from '../core/checks.js';
import { refuseConfig } from '../core/errors.js';
import { parseLevelset } from './formats/parse-levelset.js';
import { builtInPuzzles } from './levels/all-chapters.js';
import type { MarblesAttributes } from './options.js';
import { barePuzzle, DAILY_DIFFICULTY, drawLevel } from './rules/daily.js';
import type { MarblesConfig } from './rules/types.js';
import { generateMarbles } from './solver/generate.js';

/** The day's level without an element. A `levelset` is the text or the bytes of its file. */
export function dailyConfig(options: Partial<MarblesAttributes>, seed: string): MarblesConfig {
  const { levelset, difficulty = DAILY_DIFFICULTY } = options;
  if (!levelset && options.level === undefined) {
    return { difficulty, puzzle: barePuzzle(generateMarbles({ seed })) };
  }
  const puzzles = levelset
    ? parseLevelset(levelset).chapters.flatMap(({ levels }) => levels)
    : builtInPuzzles;
  const { level = drawLevel(seed, puzzles.length) } = options;
  const puzzle = puzzles[level - 1] ?? refuseConfig(`The set has no level ${quote(level)}.`);
  return { level, difficulty, puzzle };
}

import { quote } from '../../core/checks.js';
import { refuseConfig } from '../../core/errors.js';
import { builtInPuzzles } from '../levels/all-chapters.js';
import { checkConfig } from './check-config.js';
import { puzzleRules } from './puzzle-rules.js';

export type {
  Difficulty,
  MarblesConfig,
  MarblesMove,
  MarblesState,
  Push,
  Puzzle,
} from './types.js';

/** The rules of Marbles. Without a `puzzle`, a config means a level of the built-in set. */
export const marbles: typeof puzzleRules = {
  ...puzzleRules,
  start(config = {}) {
    const { level = 1 } = config;
    const puzzle =
      config.puzzle ??
      builtInPuzzles[level - 1] ??
      refuseConfig(`The built-in set has no level ${quote(level)}.`);
    checkConfig({ ...config, puzzle });
    return puzzleRules.start({ ...config, puzzle });
  },
};

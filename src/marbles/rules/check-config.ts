import { isIntegerIn, quote } from '../../core/checks.js';
import { refuseConfig } from '../../core/errors.js';
import { puzzleFaults } from './puzzle-faults.js';
import { MAX_LEVELS } from './puzzle-rules.js';
import { DIFFICULTIES } from './scoring.js';
import type { MarblesConfig } from './types.js';

export function checkConfig({ level = 1, difficulty = 'normal', puzzle }: MarblesConfig): void {
  if (!isIntegerIn(level, 1, MAX_LEVELS)) refuseConfig(`There is no level ${quote(level)}.`);
  if (!DIFFICULTIES.includes(difficulty))
    refuseConfig(`There is no difficulty ${quote(difficulty)}.`);
  for (const { reason } of puzzleFaults(puzzle!)) refuseConfig(reason);
}

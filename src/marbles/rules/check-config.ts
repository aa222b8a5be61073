import { checkChoice, checkRange } from '../../core/config.js';
import { refuseConfig } from '../../core/errors.js';
import { puzzleFaults } from './puzzle-faults.js';
import { MAX_LEVELS } from './puzzle-rules.js';
import { DIFFICULTIES } from './scoring.js';
import type { MarblesConfig } from './types.js';

export function checkConfig({ level, difficulty, puzzle }: MarblesConfig): void {
  checkRange('level', level, 1, MAX_LEVELS);
  checkChoice('difficulty', difficulty, DIFFICULTIES);
  for (const { reason } of puzzleFaults(puzzle!)) refuseConfig(reason);
}

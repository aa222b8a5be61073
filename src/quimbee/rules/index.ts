import { checkChoice, checkRange } from '../../core/config.js';
import { refuseConfig } from '../../core/errors.js';
import { MAX_LEVEL, PLAYER_FAULTS, playerFault } from './players.js';
import { tableRules } from './quimbee.js';
import type { QuimbeeConfig } from './types.js';

export type { Box as QuimbeeBox } from './boxes.js';
export type { QuimbeeConfig, QuimbeeMove, QuimbeePlayer, QuimbeeState } from './types.js';

function checkConfig({ players, level, coach }: QuimbeeConfig): void {
  const fault = players !== undefined && playerFault(players);
  if (fault) refuseConfig(`Expected ${PLAYER_FAULTS[fault.kind]}.`);
  checkRange('level', level, 1, MAX_LEVEL);
  checkChoice('coach', coach, [true, false]);
}

/** The rules of Quimbee. The score is the highest total of a player who is no bot. */
export const quimbee: typeof tableRules = {
  ...tableRules,
  start(config = {}, seed) {
    checkConfig(config);
    return tableRules.start(config, seed);
  },
};

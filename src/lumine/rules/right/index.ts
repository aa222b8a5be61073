import { checkChoice, checkRange } from '../../../core/config.js';
import { COLUMNS, ROWS } from '../limits.js';
import { minefieldRules, mostMines, sizeOf } from './rules.js';
import type { LumineRightConfig } from './types.js';

function checkConfig(config: LumineRightConfig): void {
  checkRange('columns', config.columns, ...COLUMNS);
  checkRange('rows', config.rows, ...ROWS);
  const size = sizeOf(config);
  checkRange(`On ${size.columns}×${size.rows}, mines`, config.mines, 1, mostMines(size));
  checkChoice('sweeper', config.sweeper, [true, false]);
  if (typeof config.opening !== 'boolean') {
    checkRange('opening', config.opening, 0, size.columns * size.rows - 1);
  }
  checkChoice('layout', config.layout, ['logic', 'random']);
}

/** The rules of game right: minesweeper with a helper. */
export const lumineRight: typeof minefieldRules = {
  ...minefieldRules,
  start(config = {}, seed) {
    checkConfig(config);
    return minefieldRules.start(config, seed);
  },
};

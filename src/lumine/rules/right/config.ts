import { PRESETS } from './grid.js';
import { sizeOf } from './rules.js';
import type { LumineRightConfig } from './types.js';

const DAILY: LumineRightConfig = { ...PRESETS[1], sweeper: true, layout: 'logic', opening: true };

/** What the host has `fixed` outranks what is `wished`. A size is taken whole from one of them. */
export function minesConfig(fixed: LumineRightConfig, wished = DAILY): LumineRightConfig {
  const hasSize = (fixed.columns ?? fixed.rows ?? fixed.mines) !== undefined;
  return {
    ...sizeOf(hasSize ? fixed : wished),
    sweeper: fixed.sweeper ?? wished.sweeper,
    layout: fixed.layout ?? wished.layout,
    opening: wished.opening,
  };
}

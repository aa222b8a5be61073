import { PRESETS } from './grid.js';
import { sizeOf } from './rules.js';
import type { LumineRightConfig } from './types.js';

/** The days before it keep the boards that they had. */
const FIRST_PUZZLE_DAY = '2027-01-01';

export function usualDaily(day: string): LumineRightConfig {
  const layout = day < FIRST_PUZZLE_DAY ? 'logic' : 'puzzle';
  return { ...PRESETS[1], sweeper: true, layout, opening: true };
}

/** What the host has `fixed` outranks what is `wished`. A size is taken whole from one of them. */
export function minesConfig(
  fixed: LumineRightConfig,
  wished: LumineRightConfig,
): LumineRightConfig {
  const hasSize = (fixed.columns ?? fixed.rows ?? fixed.mines) !== undefined;
  return {
    ...sizeOf(hasSize ? fixed : wished),
    sweeper: fixed.sweeper ?? wished.sweeper,
    layout: fixed.layout ?? wished.layout,
    opening: wished.opening,
  };
}

import type { Options } from '../core/identity.js';
import { BUILT_IN_BPMS } from './rules/left/pace.js';
import { minesConfig, usualDaily } from './rules/right/config.js';

export function dailyBlocksConfig({ bpm = BUILT_IN_BPMS }: Options): unknown {
  return { bpm };
}

export function dailyMinesConfig(options: Options, day: string): unknown {
  return minesConfig(options, usualDaily(day));
}

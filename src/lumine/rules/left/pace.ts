import { TICKS_PER_SECOND } from '../../../core/rules.js';
import type { LumineLeftState } from './types.js';

export const BLOCKS_PER_LEVEL = 80;
export const LEVELS_PER_STAGE = 2;
export const BEATS_PER_PASS = 8;
export const TEMPO_SCALE = 1000;
/** The bar gains its tempo with each tick, so this makes two columns a beat. */
export const COLUMN_LENGTH = (TEMPO_SCALE * TICKS_PER_SECOND * 60) / 2;

export const DEFAULT_BPM = 120;
export const BUILT_IN_BPMS = [DEFAULT_BPM, 132, 100, 144, 112];
export const MAX_SKINS = 32;

export function levelOf({ erased }: LumineLeftState): number {
  return 1 + Math.floor(erased / BLOCKS_PER_LEVEL);
}

export function tempoOf({ tempos, stage }: LumineLeftState): number {
  return tempos[stage % tempos.length];
}

/** The ticks for which a piece waits above the well. */
export function waitAt(level: number): number {
  return Math.max(45, 123 - 3 * level);
}

/** The ticks that a piece takes for a row. */
export function fallAt(level: number): number {
  return Math.max(4, Math.floor(360 / (level + 8)));
}

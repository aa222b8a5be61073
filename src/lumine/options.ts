import type { OptionType } from '../shell/index.js';
import { FASTEST_BPM, SLOWEST_BPM } from './rules/limits.js';
import type { Layout } from './rules/right/types.js';

export type Mode = 'left' | 'right';

export const modeOption: OptionType<Mode | undefined> = {
  fallback: undefined,
  expected: 'left, right, blocks or mines',
  read: (text) =>
    /^(left|blocks)$/i.test(text) ? 'left' : /^(right|mines)$/i.test(text) ? 'right' : undefined,
};

export const bpmOption: OptionType<number | undefined> = {
  fallback: undefined,
  expected: `a number from ${SLOWEST_BPM} to ${FASTEST_BPM}`,
  read(text) {
    const bpm = Number(text.replace(',', '.'));
    return bpm >= SLOWEST_BPM && bpm <= FASTEST_BPM ? bpm : undefined;
  },
};

export interface LumineAttributes {
  seed: string | undefined;
  mode: Mode | undefined;
  skin: string | undefined;
  bpm: number | undefined;
  columns: number | undefined;
  rows: number | undefined;
  mines: number | undefined;
  sweeper: boolean | undefined;
  layout: Layout | undefined;
  contest?: string;
}

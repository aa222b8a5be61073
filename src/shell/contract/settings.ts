import type { KeyChoices } from './action.js';

export const THEMES = ['auto', 'light', 'dark', 'contrast'] as const;
export const SOUND_MODES = ['off', 'beep', 'rich'] as const;
export const CONTROLS = ['full', 'minimal', 'none'] as const;

export type Theme = (typeof THEMES)[number];
export type SoundMode = (typeof SOUND_MODES)[number];
export type Controls = (typeof CONTROLS)[number];

/** The settings of every game. Only what the player changed is stored. */
export interface CommonSettings {
  theme: Theme;
  sound: SoundMode;
  /** From 0 to 100. */
  volume: number;
  animation: boolean;
  keys: KeyChoices;
}

import type { SoundTable } from '../../shell/late.js';

export const sounds: SoundTable = {
  roll: [
    { pitch: 420, glide: 260, length: 0.16, wave: 'noise', level: 0.5 },
    { pitch: 2300, length: 0.05, at: 0.16, level: 0.35 },
    { pitch: 3400, length: 0.03, at: 0.16, level: 0.2 },
  ],
  teleport: [
    { pitch: 300, glide: 1400, length: 0.2, wave: 'triangle', level: 0.35 },
    { pitch: 2300, length: 0.05, at: 0.24, level: 0.3 },
  ],
  crumble: [
    { pitch: 240, glide: 90, length: 0.35, at: 0.12, wave: 'noise', level: 1 },
    { pitch: 110, glide: 60, length: 0.2, at: 0.12, wave: 'triangle' },
  ],
};

import { arpeggio, type Note, type SoundTable } from '../../shell/late.js';

const clatter = [0, 0.05, 0.12, 0.17, 0.26, 0.33, 0.42].map((at, index): Note => ({
  pitch: 1500 + ((index * 530) % 1300),
  length: 0.035,
  at,
  wave: 'noise',
  level: 0.9 - index * 0.08,
}));

export const sounds: SoundTable = {
  roll: clatter,
  lock: [{ pitch: 1100, glide: 700, length: 0.04, wave: 'triangle', level: 0.3 }],
  write: [
    { pitch: 660, length: 0.12, wave: 'triangle', level: 0.3 },
    { pitch: 4200, glide: 3000, length: 0.09, at: 0.02, wave: 'noise', level: 0.3 },
  ],
  zero: [{ pitch: 220, glide: 140, length: 0.25, wave: 'triangle' }],
  fanfare: arpeggio([523, 659, 784, 1047], 0.09, 0.22),
};

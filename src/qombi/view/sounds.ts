import { arpeggio, type SoundTable } from '../../shell/late.js';

export const sounds: SoundTable = {
  trick: arpeggio([659, 831, 988], 0.06, 0.3),
  bonus: arpeggio([523, 659, 784, 1047, 1319, 1568], 0.06, 0.35),
  deal: [0, 0.06, 0.12].map((at) => ({ pitch: 1800, length: 0.05, at, wave: 'noise' })),
  minute: [{ pitch: 880, length: 0.04, level: 0.2 }],
};

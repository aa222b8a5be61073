import type { Note } from '../../../shell/late.js';

/**
 * Patterns have a sign for each sixteenth, and repeat. A digit is a step of the scale above the
 * bar's root, `x` a drum beat, and a dot a rest. Spaces are only for the eye.
 */
export interface Song {
  /** The lowest root, as a MIDI note. */
  key: number;
  scale: number[];
  /** The root of each bar, as a step of the scale. */
  roots: number[];
  kick: string;
  snare: string;
  hat: string;
  bass: string;
  arpeggio: string;
  /** Two tunes, which take turns. */
  tunes: [string, string];
  lead: Note['wave'];
}

const MAJOR = [0, 2, 4, 5, 7, 9, 11];
const MINOR = [0, 2, 3, 5, 7, 8, 10];
const DORIAN = [0, 2, 3, 5, 7, 9, 10];
const LYDIAN = [0, 2, 4, 6, 7, 9, 11];

export const SONGS: Record<string, Song | undefined> = {
  harbour: {
    key: 41,
    scale: MAJOR,
    roots: [0, 0, 5, 5, 3, 3, 4, 4],
    kick: 'x... x... x... x...',
    snare: '.... x... .... x...',
    hat: '..x. ..x. ..x. ..xx',
    bass: '0..0 ..0. .0.. 4.0.',
    arpeggio: '0.2. 4.2. 7.4. 2.4.',
    tunes: ['4... ..2. 4.7. .... 6... 4... 2... ....', '7..6 ..4. ..2. 4... .... 2.1. 0... ....'],
    lead: 'triangle',
  },
  neon: {
    key: 40,
    scale: MINOR,
    roots: [0, 0, 5, 6, 0, 0, 3, 4],
    kick: 'x... x... x... x..x',
    snare: '.... x... .... x...',
    hat: 'x.xx x.xx x.xx x.xx',
    bass: '0.7. 0.7. 0.7. 0.70',
    arpeggio: '0247 0247 2479 7420',
    tunes: ['7..7 ..4. 7.9. 7... 4..4 ..2. 4... ....', '9.7. 4.7. ..9. .7.. 8.7. 4.2. 0... ....'],
    lead: 'square',
  },
  fern: {
    key: 38,
    scale: DORIAN,
    roots: [0, 3, 0, 3, 2, 6, 3, 4],
    kick: 'x... ..x. ..x. ....',
    snare: '.... x... .... x..x',
    hat: 'x.x. x.x. x.x. xxx.',
    bass: '0... ..4. ..0. .2..',
    arpeggio: '..4. .6.. 2..4 ..6.',
    tunes: ['.... 4.6. 7... ..4. .... 2... 4... ....', '9..7 ..6. 4... .... ..2. 4.2. 0... ....'],
    lead: 'sine',
  },
  ember: {
    key: 36,
    scale: MINOR,
    roots: [0, 0, 2, 3, 0, 0, 6, 5],
    kick: 'x..x ..x. x... ..x.',
    snare: '.... x... .... x.x.',
    hat: 'xxx. xxx. xxx. xxxx',
    bass: '00.0 0.00 .00. 4.2.',
    arpeggio: '7..4 ..7. .4.. 7.9.',
    tunes: ['0.0. 2.4. ..4. 2... 7..6 ..4. 2... ....', '7.7. ..9. 7.4. ..2. 4..2 ..0. .... ....'],
    lead: 'sawtooth',
  },
  aurora: {
    key: 43,
    scale: LYDIAN,
    roots: [0, 0, 1, 1, 5, 5, 4, 1],
    kick: 'x... .... x.x. ....',
    snare: '.... .... x... ....',
    hat: '..x. .x.. ..x. .x.x',
    bass: '0... .... 4... ..0.',
    arpeggio: '0479 .740 2479 .942',
    tunes: ['9... .... 7... 6... 4... .... .... ....', '4... 7... 9... ..8. 7... .... 4... ....'],
    lead: 'sine',
  },
};

export function hertzOf(midiNote: number): number {
  return 440 * 2 ** ((midiNote - 69) / 12);
}

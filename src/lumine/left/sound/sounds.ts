import { arpeggio, type Note, type SoundTable } from '../../../shell/late.js';
import type { Pitches, Skin } from '../skins/skin.js';
import { hertzOf, SONGS } from './songs.js';

const PLAIN_PITCHES: Pitches = { move: 440, rotate: 660, blawk: 880 };

export const sounds: SoundTable = {
  land: [{ pitch: 150, glide: 70, length: 0.09, wave: 'triangle', level: 0.4 }],
  erase: [{ pitch: 900, glide: 5000, length: 0.3, wave: 'noise', level: 0.45 }],
  bonus: arpeggio([587, 880, 1175, 1760], 0.06, 0.3),
};

/** A built-in skin's effects are in the key of its song. */
function pitchesOf({ id }: Skin): Pitches {
  const key = SONGS[id]?.key;
  if (!key) return PLAIN_PITCHES;
  return { move: hertzOf(key + 24), rotate: hertzOf(key + 31), blawk: hertzOf(key + 36) };
}

export function pitchedSound(effect: keyof Pitches, skin: Skin): Note[] {
  const pitch = skin.pitches?.[effect] ?? pitchesOf(skin)[effect];
  if (effect !== 'blawk') return [{ pitch, length: 0.07, wave: 'triangle', level: 0.22 }];
  return [
    { pitch, length: 0.35, wave: 'triangle', level: 0.35 },
    { pitch: pitch * 1.5, length: 0.3, at: 0.05, level: 0.2 },
  ];
}

/** Semitones of a pentatonic scale, which suits every song. */
const RISING = [0, 2, 5, 7, 10, 12, 14, 17, 19, 22, 24];

function keynoteOf(skin: Skin): number {
  return pitchesOf(skin).move;
}

/** A step up the scale for each square of a pass. */
export function chargeSound(count: number, skin: Skin): Note[] {
  const semitones = RISING[Math.min(count, RISING.length) - 1];
  return [{ pitch: keynoteOf(skin) * 2 ** (semitones / 12), length: 0.22, level: 0.24 }];
}

/** A chord over a boom. With a `strength` near 1 it has more notes, and rings longer. */
export function sweepSound(strength: number, skin: Skin): Note[] {
  const chord = [0.5, 0.75, 1, 1.5, 2, 3, 4].slice(0, 3 + Math.round(4 * strength));
  return [
    ...arpeggio(
      chord.map((ratio) => ratio * keynoteOf(skin)),
      0.045,
      0.4 + 0.6 * strength,
    ).map((note) => ({ ...note, level: 0.22 })),
    { pitch: 110, glide: 38, length: 0.5, level: 0.4 + 0.3 * strength },
    { pitch: 700, glide: 7000, length: 0.3 + 0.5 * strength, wave: 'noise', level: 0.4 },
  ];
}

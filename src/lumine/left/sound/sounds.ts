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

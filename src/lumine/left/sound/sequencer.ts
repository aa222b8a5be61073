import { playNote, type Note } from '../../../shell/late.js';
import type { Track } from '../skins/skin.js';
import { hertzOf, type Song } from './songs.js';

const STEPS_PER_BEAT = 4;
const STEPS_PER_BAR = 16;
const LOOK_AHEAD_SECONDS = 0.25;
/** A song starts a frame after its first beat, which must still sound. */
const LATENESS_SECONDS = 0.08;

const DRUMS: Record<'kick' | 'snare' | 'hat', Note> = {
  kick: { pitch: 150, glide: 42, length: 0.22, level: 0.7 },
  snare: { pitch: 1900, length: 0.16, wave: 'noise', level: 0.4 },
  hat: { pitch: 9000, length: 0.05, wave: 'noise', level: 0.14 },
};

/** The notes that start on a sixteenth. Each round of the roots brings in or rests a part. */
export function notesAt(song: Song, step: number, secondsPerBeat: number): Note[] {
  const bar = Math.floor(step / STEPS_PER_BAR);
  const round = Math.floor(bar / song.roots.length) % 4;
  const signOf = (pattern: string): string => {
    const signs = pattern.replaceAll(' ', '');
    return signs[step % signs.length];
  };
  const voice = (
    sign: string,
    octave: number,
    beats: number,
    wave: Note['wave'],
    level: number,
  ): Note[] => {
    if (sign === '.') return [];
    const degree = song.roots[bar % song.roots.length] + Number(sign);
    const pitch = hertzOf(
      song.key + song.scale[degree % 7] + 12 * (octave + Math.floor(degree / 7)),
    );
    return [{ pitch, length: beats * secondsPerBeat, wave, level }];
  };
  const isSoft = song.lead === 'sine' || song.lead === 'triangle';
  const tune = round
    ? voice(signOf(song.tunes[round === 2 ? 1 : 0]), 2, 2, song.lead, isSoft ? 0.22 : 0.06)
    : [];
  const drums = (['kick', 'snare', 'hat'] as const).filter((drum) => signOf(song[drum]) === 'x');
  return [
    ...drums.map((drum) => DRUMS[drum]),
    ...voice(signOf(song.bass), 0, 1, 'triangle', 0.45),
    ...(round === 3 ? [] : voice(signOf(song.arpeggio), 1, 0.8, 'triangle', 0.13)),
    ...(step % STEPS_PER_BAR ? [] : [...'024'].flatMap((sign) => voice(sign, 2, 7, 'sine', 0.07))),
    ...tune,
    ...tune.map((note) => ({ ...note, at: 0.75 * secondsPerBeat, level: note.level! / 3 })),
  ];
}

export function songTrack(song: Song): Track {
  return ({ output, origin, secondsPerBeat }) => {
    const stepSeconds = secondsPerBeat / STEPS_PER_BEAT;
    let step = 0;
    return {
      proceed() {
        const now = output.context.currentTime;
        step = Math.max(step, Math.ceil((now - LATENESS_SECONDS - origin) / stepSeconds));
        for (; origin + step * stepSeconds < now + LOOK_AHEAD_SECONDS; step++) {
          const time = Math.max(now, origin + step * stepSeconds);
          for (const note of notesAt(song, step, secondsPerBeat)) playNote(output, note, time);
        }
      },
    };
  };
}

/** One synthesised note. Times are in seconds. */
export interface Note {
  /** In hertz. For noise, the middle of its band. */
  pitch: number;
  length: number;
  /** The delay before it starts. */
  at?: number;
  /** The pitch to which it slides. */
  glide?: number;
  /** Default: `sine`. */
  wave?: 'sine' | 'square' | 'sawtooth' | 'triangle' | 'noise';
  /** From 0 to 1. Default: 0.5. */
  level?: number;
}

/** Effects by name. The `beep` mode plays only the first note of each. */
export type SoundTable = Record<string, Note[]>;

/** The pitches one after the other, `gap` seconds apart. */
export function arpeggio(pitches: number[], gap: number, length: number): Note[] {
  return pitches.map((pitch, index) => ({ pitch, length, at: index * gap, wave: 'triangle' }));
}

import type { Block, LumineLeftState } from '../../rules/left/types.js';

export type Context = CanvasRenderingContext2D;

/** How a skin draws, for one size of the screen. Lengths are in pixels of the canvas. */
export interface Look {
  width: number;
  height: number;
  /** Device pixels to one pixel of the canvas. */
  scale: number;
  cell: number;
  /** The top left corner of the well, and of each piece to come. */
  left: number;
  top: number;
  previews: [x: number, y: number][];
  /** The colours of sparks from dark and from light blocks. */
  sparks: [string, string];
  background(context: Context, state: LumineLeftState): void;
  /** `corners` has a bit for each corner of a BLAWK that the block is: 8, 4, 2, 1 in reading order. */
  block(context: Context, block: Block, corners: number, x: number, y: number): void;
  /** Marks the columns below a piece whose left edge is at `x`. */
  guide?(context: Context, x: number): void;
  /** Nothing of the bar shows to the left of this. */
  barStart: number;
  /** `count` is the number of BLAWKs in this pass. */
  bar(context: Context, x: number, count: number): void;
}

/** Where and when a piece of music sounds. */
export interface Cue {
  output: AudioNode;
  /** The time of beat 0, on the clock of the output. */
  origin: number;
  secondsPerBeat: number;
}

export interface Performance {
  /** Called each frame, to schedule what comes next. */
  proceed?(): void;
  stop?(): void;
}

export type Track = (cue: Cue) => Performance;

export interface Pitches {
  move: number;
  rotate: number;
  blawk: number;
}

export interface Skin {
  /** Names a built-in skin's backdrop and song. Other skins have `own`. */
  id: string;
  bpm: number;
  /** The screen's size is in device pixels. */
  look(width: number, height: number): Look;
  pitches?: Partial<Pitches>;
  loadTrack?(context: BaseAudioContext): Promise<Track | undefined>;
}

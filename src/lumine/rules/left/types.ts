import type { RandomState } from '../../../core/random.js';
import type { Tick } from '../../../core/rules.js';

/** Bits: 1 light (otherwise dark), 2 bomb, 4 marked, 8 swept. */
export type Block = number;

/** Sixteen columns from the left, each a stack of blocks from the floor up. */
export type Well = Block[][];

/** Four blocks, clockwise from the top left. */
export type Pattern = Block[];

export interface Piece {
  blocks: Pattern;
  /** Its left column. */
  x: number;
  /** Its lower row, counted from the floor. At 10 it is above the well. */
  y: number;
  /** The ticks until it next moves down by itself. */
  delay: number;
}

export interface LumineLeftConfig {
  /** The tempo, or one for each stage in turn. Default: those of the built-in skins. */
  bpm?: number | number[];
}

export type Side = 'left' | 'right';

export type LumineLeftMove =
  { type: 'shift' | 'slam' | 'rotate'; direction: Side } | { type: 'down' | 'drop' } | Tick;

export interface LumineLeftState {
  well: Well;
  piece: Piece;
  next: Pattern[];
  random: RandomState;
  /** In thousandths of a beat a minute. */
  tempos: number[];
  /** From 0. Each stage has the next skin and tempo. */
  stage: number;
  /** The passes that the sweeper has finished in this stage. */
  pass: number;
  /** The sweeper's distance from the left edge: 1,800,000 to a column. */
  bar: number;
  /** The BLAWKs erased in this pass. */
  passBlawks: number;
  /** Whether this pass has paid the bonus for one colour. */
  passBonus: boolean;
  ticks: number;
  /** Totals: pieces landed, blocks and BLAWKs erased, and each bonus. */
  pieces: number;
  erased: number;
  blawks: number;
  oneColours: number;
  allClears: number;
  score: number;
  over: boolean;
}

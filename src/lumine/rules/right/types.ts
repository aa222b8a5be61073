import type { RandomState } from '../../../core/random.js';
import type { Outcome, Tick } from '../../../core/rules.js';

/** `logic` needs no guess. `puzzle` needs none either, but several steps that the sweeper cannot make. */
export type Layout = 'puzzle' | 'logic' | 'random';

export interface Size {
  columns: number;
  rows: number;
  mines: number;
}

export interface LumineRightConfig extends Partial<Size> {
  sweeper?: boolean;
  layout?: Layout;
  /**
   * Makes the first click for the player, so that everybody gets the same board: on this cell,
   * counted row by row from 0, or with `true` on one that the seed picks.
   */
  opening?: boolean | number;
}

export type CellMove = { type: 'uncover' | 'flag' | 'chord'; x: number; y: number };

/** `hint` only notes that the player had help. */
export type LumineRightMove = CellMove | { type: 'hint' } | Tick;

/** What the player sees of a cell: 0 covered, 1 flagged, 2 a swept mine, 3 uncovered. */
export type Cover = 0 | 1 | 2 | 3;

export interface LumineRightState extends Size {
  sweeper: boolean;
  layout: Layout;
  /** The generator that lays the mines. */
  random: RandomState;
  /** Row by row, the mines around each cell, or -1 for a mine. Empty until the first click. */
  field: number[];
  covers: Cover[];
  /** Whether the board is known to need no guess. */
  fair: boolean;
  /** Set if no puzzle was found, so that the sweeper may clear the board alone. */
  plain?: true;
  ticks: number;
  /** The rows that the sweeper has visited since the board last changed, up to one pass. */
  idleRows: number;
  /** The cell of the mine that went off, or -1. */
  exploded: number;
  hints: number;
  score: number;
  outcome: Outcome;
}

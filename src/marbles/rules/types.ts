import type { Direction } from '../../core/directions.js';
import type { Outcome, Tick } from '../../core/rules.js';

export type Difficulty = 'easy' | 'normal' | 'hard' | 'brainstorm' | 'training';

/** One level, with all that the rules need to know of its set. */
export interface Puzzle {
  /** Rows of tiles, all of one length, as in a levelset file. */
  map: string[];
  figure: string[];
  /** The author's move count, or seconds if `timed`. */
  limit: number;
  /** The chapter's index, from 0. Later chapters allow fewer extra moves. */
  chapter?: number;
  timed?: boolean;
}

export interface MarblesConfig {
  /** From 1, across the set. Default: 1. */
  level?: number;
  /** Default: `normal`. */
  difficulty?: Difficulty;
  /** Default: that level of the built-in set. */
  puzzle?: Puzzle;
  /** Starts as if a hint had been taken, because one was in an earlier try. */
  helped?: boolean;
}

export interface Cell {
  x: number;
  y: number;
}

export interface Marble extends Cell {
  /** Its digit. */
  kind: string;
}

export interface Board {
  /** The map without its marbles. */
  tiles: string[];
  marbles: Marble[];
}

export interface MarblesState extends Board {
  level: number;
  difficulty: Difficulty;
  figure: string[];
  timed: boolean;
  /** The moves, or seconds if `timed`, that the player gets. Null in Training. */
  allowance: number | null;
  moves: number;
  seconds: number;
  /** Whether the last push hit a crumbling wall. */
  hitWall: boolean;
  /** Whether the player took a hint, which forfeits the score. */
  helped: boolean;
  outcome: Outcome;
}

export interface Push extends Cell {
  type: 'push';
  direction: Direction;
}

export type MarblesMove = Push | Tick | { type: 'help' };

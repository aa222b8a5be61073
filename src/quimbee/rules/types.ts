import type { Outcome } from '../../core/rules.js';
import type { Box } from './boxes.js';

export type BotSkill = 'easy' | 'normal' | 'expert';

export interface QuimbeeConfig {
  /** In the order of play. `bot`, `bot:easy` and `bot:expert` are computer players. */
  players?: string[];
  /** The number of columns on each sheet, from 1 to 4. */
  level?: number;
  /** Whether the coach may be asked. The rules are the same, but the game sets no record. */
  coach?: boolean;
}

/** The entries of one column in the order of `BOXES`, before the multiplier. Null is an open box. */
export type Column = (number | null)[];

export interface QuimbeePlayer {
  name: string;
  bot: BotSkill | null;
  sheet: Column[];
}

export interface QuimbeeState {
  seed: string;
  level: number;
  coach: boolean;
  players: QuimbeePlayer[];
  /** How many turns each player has finished. */
  round: number;
  /** The index of the player whose turn it is. */
  current: number;
  /** How many rolls this turn has had. Jeopardy is the fourth. */
  rolls: number;
  /** 1 to 6, and 7 for a wild. Empty before the first roll of a turn. */
  dice: number[];
  /** The positions of the dice that stayed in the last roll. */
  kept: number[];
  jeopardy: 'won' | 'lost' | null;
  outcome: Outcome;
}

/** `keep` lists positions, from 0. Wilds stay whether listed or not. */
export interface RollMove {
  type: 'roll';
  keep?: number[];
}

export interface JeopardyMove {
  type: 'jeopardy';
  value: number;
}

/** `column` is counted from 1, like its multiplier. Default: 1. */
export interface ScoreMove {
  type: 'score';
  box: Box;
  column?: number;
}

export type QuimbeeMove = RollMove | JeopardyMove | ScoreMove | { type: 'end' };

import type { RandomState } from '../../core/random.js';
import type { Outcome, Tick } from '../../core/rules.js';
import type { Card } from './cards.js';

export interface QombiConfig {
  /** Default: false. */
  timed?: boolean;
  /** Whether the player gets help, which keeps the game out of the statistics. Default: false. */
  learn?: boolean;
  /** Forbids a new layout, so that all who have the seed play one deal. Daily games set it. */
  oneLayout?: boolean;
  /** Starts with the table that so many new layouts lead to. */
  newLayouts?: number;
}

export interface QombiState {
  timed: boolean;
  learn: boolean;
  oneLayout?: true;
  /** The twelve places. */
  table: (Card | null)[];
  /** The next card first. */
  deck: Card[];
  score: number;
  /** What the next trick is multiplied by. */
  trickNumber: number;
  tricks: number;
  seconds: number;
  /** Whether the player has made a move other than asking for a new layout. */
  moved: boolean;
  /** Whether the player has seen the deck's next card. */
  peeked: boolean;
  /** After a clue, until the table changes: the place of a card of a trick, or null if there is none. */
  clue?: number | null;
  /** A clue has been given. */
  helped?: true;
  random: RandomState;
  outcome: Outcome;
}

/** `places` are indexes into the table. Taking three cards that are no trick is a move too. */
export type QombiMove =
  | { type: 'take' | 'exchange'; places: number[] }
  | { type: 'refill' | 'new-layout' | 'peek' | 'clue' | 'finish' | 'give-up' }
  | Tick;

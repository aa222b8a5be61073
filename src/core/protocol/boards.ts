import type { Feat } from '../rating.js';
import type { Message } from '../languages.js';

/** How many days after its own a daily result is still taken, for players who were offline. */
export const DAYS_OF_GRACE = 3;

/** Which ranking is meant. */
export interface BoardName {
  /** As the shortcode takes it. */
  game: string;
  day: string;
  series: string;
  /** The options that differ from the usual daily game's, as `draw=3&scoring=vegas`. */
  options: string;
}

export function keyOfBoard({ game, day, series, options }: BoardName): string {
  return JSON.stringify([game, day, series, options]);
}

/** A game of the site's own, of which the server has the module. */
export interface ServedGame {
  name: string;
  title: string;
  tag: string;
  rules: string;
  ignored?: string[];
  /** The texts `title` and `unit`, by language. */
  wording: Record<string, Record<string, Message>>;
}

export const PERIODS = ['day', 'week', 'month'] as const;
export type Period = (typeof PERIODS)[number];

export interface BoardRow {
  /** From 1. Equal results share a place. */
  place: number;
  /** Empty for a player who has none in public. */
  name: string;
  isGuest: boolean;
  isOwn: boolean;
  isLost: boolean;
  /** A game that was not solved, or was given up, has none. */
  feat?: Feat;
  /** In a contest: milliseconds by the server's clock. */
  elapsed?: number;
  /** In a contest that has closed: the name of its record. */
  attempt?: string;
}

/** How many feats lie from `from` to `to`, both included. */
export interface Bar {
  from: number;
  to: number;
  count: number;
}

export interface Board extends BoardName {
  total: number;
  top: BoardRow[];
  /** The player's own row and those around it, as far as they are not in `top`. */
  near: BoardRow[];
  /** `betterThan` is the percentage of the other players who did worse. */
  own?: { place: number; isShared?: true; betterThan: number; feat?: Feat };
  /** From the lowest value to the highest. The outer bars also hold the rare values beyond them. */
  spread: Bar[];
  /** How many entries have no feat. */
  unsolved: number;
  contest?: { title: string; isFinal: boolean };
  /** For a week or a month: its first and last day, and who won the one before. */
  period?: { from: string; to: string; winners: BoardRow[]; winnerCount: number };
}

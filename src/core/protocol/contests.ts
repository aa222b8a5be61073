import type { Options } from '../identity.js';

export const CONTEST_ID = /^[\w-]{1,64}$/;

/** What the owner gives. Times are in ISO 8601. */
export interface ContestPlan {
  title: string;
  /** As the shortcode takes it. */
  game: string;
  options: Options;
  opens: string;
  closes: string;
  guests: boolean;
}

export interface Contest extends ContestPlan {
  id: string;
  status: 'planned' | 'open' | 'closed';
  /** The element that shows it, and the name of its rules. */
  tag: string;
  attributes: Record<string, string>;
  rules: string;
  /** The server's time, in milliseconds since 1970. */
  now: number;
  /** Only once it has closed. */
  seed?: string;
  /** The caller's, if they have entered. It names their room, and at the close their record. */
  attempt?: string;
}

/** Stands for the taking back of a move, where a server holds the game. */
export const UNDO = { type: 'undo' };

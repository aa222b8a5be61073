import type { Option } from '../manifest.js';
import type { Feat } from '../rating.js';
import type { BoardName, Period } from './boards.js';
import type { Contest } from './contests.js';
import type { Message } from '../languages.js';

export interface DeskGame {
  name: string;
  title: string;
  /** Of a game with a unit of its own. */
  unit?: Message;
  /** For a game that can be a contest: what may be set, and what holds otherwise. */
  contestOptions?: (Option & { name: string; usual?: unknown })[];
}

/** Shares are from 0 to 1, and undefined where nothing has been counted. */
export interface Figures {
  starts: number;
  finishes: number;
  finishedShare?: number;
  medianSeconds?: number;
  players: number;
  backInDay?: number;
  backInWeek?: number;
}

export interface FiguresReport {
  total: Figures;
  days: (Figures & { day: string })[];
  games: (Figures & { game: string })[];
}

/** Which standings are meant. */
export type Listing = { contest: string } | (BoardName & { period: Period });

export interface DeskRow {
  player: string;
  /** Empty for a player who has none. */
  name: string;
  /** The `sub` and `iss` of a signed-in player's token. */
  siteId?: string;
  site?: string;
  isGuest: boolean;
  /** Undefined for an entry that has been taken off. */
  place?: number;
  removal?: { bannedName?: string };
  isLost: boolean;
  feat?: Feat;
  elapsed?: number;
  attempt?: string;
}

export interface Standings {
  total: number;
  rows: DeskRow[];
}

export const ROWS_ON_PAGE = 50;

export type Deed =
  | { type: 'remove' | 'restore'; player: string; of: Listing }
  | { type: 'ban' | 'unban' | 'block' | 'allow' | 'unlist'; text: string };

export type ContestDeed = {
  type: 'make-contest' | 'change-contest' | 'close-contest' | 'delete-contest';
  text: string;
};

export interface LogLine {
  id: number;
  at: number;
  by: string;
  deed: Deed | ContestDeed;
  /** That of the deed's player, for as long as they have one. */
  name?: string;
}

export interface WordLists {
  banned: string[];
  blocked: string[];
  allowed: string[];
}

export interface DeskContest extends Contest {
  entrants: number;
  finishers: number;
}

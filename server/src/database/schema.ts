import type { Kysely } from 'kysely';
import type { Unit } from 'parlour-elements/referee';

/** Times are milliseconds since 1970. Both databases have the same tables. */
export interface Tables {
  players: { id: string; name: string | null; folded_name: string | null };
  bans: { folded_name: string };
  /** The lower its `worth`, the better an entry. One that was removed has none, and still stands first. */
  entries: { board: string; player: string; worth: number | null; unit: Unit | null; at: number };
  /** How many entries of a board have each worth, so that a place is found without counting them. */
  tallies: { board: string; worth: number; count: number };
  progress: { player: string; folder: string; revision: string; bytes: number; body: string };
  rooms: { id: string; opener: string; opened_at: number; visited_at: number };
  room_events: { room: string; number: number; body: string };
}

export type Database = Kysely<Tables>;

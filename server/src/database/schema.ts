import type { Generated, Kysely } from 'kysely';
import type { Unit } from 'parlour-elements/referee';

/** Times are milliseconds since 1970. Both databases have the same tables. */
export interface Tables {
  players: {
    id: string;
    name: string | null;
    folded_name: string | null;
    /** 1 if the name is the player's own choice. */
    has_chosen: Generated<number>;
    /** For an id of version 0.1: the digest of the issuer whose token was the first to come for it. */
    issuer: string | null;
    /** Counts each deletion and each return after one. */
    turn: Generated<number>;
    /** These four sum up the player's items. */
    last_item: Generated<number>;
    digest: Generated<number>;
    bytes: Generated<number>;
    file_bytes: Generated<number>;
  };
  bans: { folded_name: string };
  /** The lower its `worth`, the better an entry. One that was removed has none, and still stands first. */
  entries: { board: string; player: string; worth: number | null; unit: Unit | null; at: number };
  /** How many entries of a board have each worth, so that a place is found without counting them. */
  tallies: { board: string; worth: number; count: number };
  /** A `key` is the digest of a `name`, which may be too long for an index. Each change gets the player's next `number`. */
  items: {
    player: string;
    key: string;
    name: string;
    version: string;
    body: string | null;
    bytes: number;
    is_file: number;
    number: number;
    at: number;
  };
  rooms: { id: string; opener: string; opened_at: number; visited_at: number };
  room_events: { room: string; number: number; body: string };
}

export type Database = Kysely<Tables>;

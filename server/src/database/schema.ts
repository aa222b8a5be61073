import type { Generated, Kysely } from 'kysely';
import type { Unit } from 'parlour-elements/referee';

/** Times are milliseconds since 1970. Both databases have the same tables, whose prefix keeps them apart from a host's own. */
export interface Tables {
  parlour_players: {
    id: string;
    name: string | null;
    folded_name: string | null;
    /** 1 if the name is the player's own choice. */
    has_chosen: Generated<number>;
    /** For an id of version 0.1: the digest of the issuer whose token was the first to come for it. */
    issuer: string | null;
    /** The `iss` and `sub` of a signed-in player who is on a board, as JSON, so that the owner can reach them. */
    account: string | null;
    /** Counts each deletion and each return after one. */
    turn: Generated<number>;
    /** These four sum up the player's items. */
    last_item: Generated<number>;
    digest: Generated<number>;
    bytes: Generated<number>;
    file_bytes: Generated<number>;
  };
  parlour_bans: { folded_name: string; name: string | null };
  /** The owner's additions to the words that no name may have, and exceptions from them. */
  parlour_words: { folded_word: string; word: string; is_allowed: number };
  /** A player's first entry on a board. It stays when it is taken off, so that no second can come. */
  parlour_entries: {
    board: string;
    player: string;
    /** The lower, the better. Null while the entry is off the board. */
    worth: number | null;
    former_worth: number | null;
    /** Set by a moderator: the folded name that was banned, or empty for this entry alone. */
    removed_for: string | null;
    unit: Unit | null;
    at: number;
  };
  /** How many entries of a board have each worth, so that a place is found without counting them. */
  parlour_tallies: { board: string; worth: number; count: number; changes: Generated<number> };
  /** A `key` is the digest of a `name`, which may be too long for an index. Each change gets the player's next `number`. */
  parlour_items: {
    player: string;
    key: string;
    name: string;
    version: string;
    body: string | null;
    bytes: number;
    is_file: number;
    /** In place of a long body: the id and number of its pieces, as JSON. */
    pieces: string | null;
    number: number;
    at: number;
  };
  /** `key` is that of the item, and empty until that has come. */
  parlour_pieces: {
    player: string;
    id: string;
    position: number;
    key: string;
    bytes: number;
    body: string;
  };
  parlour_rooms: {
    id: string;
    opener: string;
    opened_at: number;
    visited_at: number;
    /** How many sweeps since the last visit have found it expired. */
    overdue: Generated<number>;
  };
  /** `player` is set where the event holds their name. */
  parlour_room_events: { room: string; number: number; body: string; player: string | null };
  parlour_contests: {
    id: string;
    title: string;
    game: string;
    /** These two as JSON. The deal has the secret seed. */
    options: string;
    deal: string;
    opens: number;
    closes: number;
    guests: number;
    /** 1 once it has been found closed. No clock and no owner opens it again. */
    is_final: Generated<number>;
  };
  /** A player's one attempt at a contest, whose id is its `board`. Until its end it has no `elapsed`, and no worth. */
  parlour_attempts: Omit<Tables['parlour_entries'], 'at'> & {
    room: string;
    elapsed: number | null;
  };
  /** Sums of what browsers have counted. An empty `game` stands for all. */
  parlour_counts: { game: string; day: string; figure: string; count: number };
  /** The batches of counts that have come. `day` is the latest that it can have counted. */
  parlour_batches: { id: string; day: string };
  parlour_log: { id: number; at: number; author: string; deed: string; player: string | null };
  parlour_probe: { id: number; body: string };
}

export type Database = Kysely<Tables>;

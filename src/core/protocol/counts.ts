/** A count that is older is dropped, since the server no longer knows whether it has had it. */
export const DAYS_TO_COUNT = 60;
export const COUNTS_AT_ONCE = 25;

export const COUNT_KINDS = ['start', 'finish', 'player', 'back-in-day', 'back-in-week'] as const;

/** One more of something. Coming back is counted for the day on which the player was last there. */
export interface Count {
  kind: (typeof COUNT_KINDS)[number];
  day: string;
  /** The name of the rules, or empty for all games together. */
  game: string;
  /** Of a finished game. */
  seconds?: number;
}

/** `id` is made up for this one batch, which can thus be sent again and counts once. */
export interface CountBatch {
  id: string;
  counts: Count[];
}

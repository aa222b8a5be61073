export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export const LIMITS = {
  /** An hour of falling squares takes 2 MB. */
  entryBytes: 4_000_000,
  /** A request to synchronise, packed and unpacked. The largest skin takes 17 MB. */
  syncBytes: 20_000_000,
  /** Six daily games take some 3 MB a year. */
  progressBytes: 250_000_000,
  fileBytes: 40_000_000,
  otherBytes: 4000,
  seriesLength: 200,
  optionsLength: 300,
  entriesADay: 100,
  roomsADay: 50,
  /** For one replay or one move of a computer player. */
  workMs: 10_000,
  waitingJobs: 1000,
  messageBytes: 8000,
  messagesASecond: 20,
  socketsInRoom: 50,
  /** A game of Hearts has some 1,000. */
  eventsInRoom: 50_000,
};

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
/** Longer than any board is open, or any device sends a result again. */
export const LATELY_MS = 10 * DAY_MS;

export const LIMITS = {
  /** A school or an office may do as much as this many players at their limit. */
  playersAtAddress: 50,
  socketsAtAddress: 2000,
  sockets: 10_000,
  /** What counts for one request more. */
  bytesInRequest: 100_000,
  workMsInRequest: 10,
  /** Of all bodies and answers that are under way. */
  heldBytes: 16_000_000,
  /** An hour of falling squares takes 2 MB, and has 200,000 values. */
  entryBytes: 4_000_000,
  values: 400_000,
  depth: 40,
  /** A request to synchronise, packed and unpacked. */
  syncBytes: 4_000_000,
  /** Of one text. The largest skin has 34. */
  pieces: 50,
  /** Six daily games take some 3 MB a year. */
  progressBytes: 250_000_000,
  fileBytes: 40_000_000,
  otherBytes: 4000,
  /** What is larger waits for its turn among the costly work. */
  lightBytes: 200_000,
  seriesLength: 200,
  optionsLength: 300,
  entriesADay: 100,
  roomsADay: 50,
  /** For one replay or one move of a computer player. */
  workMs: 10_000,
  queryMs: 10_000,
  /** For a query of a migration or of an operator's command. */
  upkeepMs: 30 * 60_000,
  waitingJobs: 2000,
  waitingCostlyJobs: 40,
  messageBytes: 8000,
  messagesASecond: 20,
  watchersInRoom: 50,
  socketsInSeat: 10,
  titleLength: 100,
  /** How far an undo reaches back in a contest. */
  undoSteps: 100,
  daysOfFigures: 3700,
  /** A game of Hearts has some 1,000. */
  eventsInRoom: 50_000,
};

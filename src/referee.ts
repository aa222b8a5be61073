// What `parlour-server` needs of the games. Nothing here needs a DOM.
export { addDays, dayAt, isDay } from './core/calendar.js';
export { canonical } from './core/canonical.js';
export { optionsOfQuery } from './core/identity.js';
export type { CalendarUse, RefereedManifest } from './core/manifest.js';
export { Match } from './core/match.js';
export * from './core/protocol/boards.js';
export * from './core/protocol/contests.js';
export * from './core/protocol/counts.js';
export * from './core/protocol/desk.js';
export * from './core/protocol/names.js';
export * from './core/protocol/players.js';
export * from './core/protocol/progress.js';
export type * from './core/protocol/rooms.js';
export { isMoreBetter, type Feat, type Unit } from './core/rating.js';
export type { AnyMove } from './core/rules.js';
export {
  defaultOptions,
  NO_SEAT,
  type RoomGame,
  type RoomOptions,
  type Seating,
} from './core/seating.js';
export {
  boardNamed,
  calendarOfRecord,
  dayOfRecord,
  judgeDaily,
  type BeforeCostly,
  type DailyVerdict,
} from './referee/dailies.js';
export type { Row } from './referee/puzzles.js';
export { download } from './shell/files/download.js';
export { CALENDAR_LIMITS } from './kit/formats/calendar.js';
export { contestOf, dealContest, deskGames, secretSeed, type Deal } from './referee/contests.js';
export { spreadOf, totalOf, type Counted } from './core/spread.js';
export { roomGames, servedGames } from './referee/own-games.js';
export { standingOf, type Standing } from './referee/standing.js';
export { allManifests, manifestNamed } from './daily/daily-game.js';

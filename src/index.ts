export * from './cards/card-table.js';
export * from './lumine/lumine-sweeper.js';
export * from './marbles/marbles-board.js';
export * from './qombi/qombi-game.js';
export * from './quimbee/quimbee-table.js';
export * from './sudoku/sudoku-grid.js';
export * from './today/parlour-leaderboard.js';
export * from './today/parlour-today.js';

export type { GameRecord } from './core/record.js';
export type { Feat } from './core/rating.js';
export type { Outcome } from './core/rules.js';
export type { ErrorCode } from './core/errors.js';
export type { OpenedRoom } from './online/index.js';
export type {
  DailiesQuery,
  DailyHistory,
  GameDetail,
  GameDetails,
  GameEventMap,
  ImportOptions,
  ParlourGlobal,
  PlayerData,
} from './shell/index.js';
export { registerMessages, type Message } from './shell/index.js';

export { dailyGame, type DailyGame, type DailyRequest } from './daily/daily-game.js';
export {
  readDailies,
  type DailiesQuery,
  type DailyHistory,
} from './shell/occasions/read-dailies.js';

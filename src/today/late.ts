// What follows the first drawing, as one file. A card opens its game without any of it.
export { readDailies } from '../shell/index.js';
export { shareDay } from './share-day.js';
export { renderAfterGame } from './view/after-game.js';
export { renderArchive } from './view/archive.js';
export { renderArt } from './view/art.js';
export { Calendar } from './view/calendar.js';
export { renderWeek } from './view/days.js';
export { adoptStyles } from './view/late-styles.js';
export { renderMarks, renderResult, renderStreak } from './view/results.js';
export { renderShare } from './view/share-button.js';

import { messageTable } from '../text/translation.js';

export const messages = messageTable('daily', {
  daily: 'Daily · {date}',
  practice: 'Practice · {date}',
  archive: 'Archive · {date}',
  result: 'See the result',
  helpedFeat: '{feat} (with help)',
  toBeat: 'To beat: {feat}',
  noSuchDay: 'There is no day {day}. A day is written like 2027-01-05.',
  futureDay: 'The game of {day} is not out yet. Come back on that day.',
  streak: 'Streak {count}',
  today: 'Play today’s',
  finish: 'Finish {date}',
  invited: 'A friend’s game',
  ownGame: 'Back to my game',
  badLink: 'The link to a friend’s game is damaged, or does not fit this game.',
});

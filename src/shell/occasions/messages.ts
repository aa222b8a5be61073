import { messageTable } from '../text/translation.js';

export const messages = messageTable('daily', {
  daily: 'Daily · {date}',
  practice: 'Practice · {date}',
  streak: 'Streak {count}',
  today: 'Play today’s',
  invited: 'A friend’s game',
  ownGame: 'Back to my game',
  badLink: 'The link to a friend’s game is damaged, or does not fit this game.',
});

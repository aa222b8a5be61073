import { messageTable, type KeyOf, type Translate } from '../../shell/text/translation.js';

export const messages = messageTable('contest', {
  contest: 'Contest',
  opens: 'Opens {time}',
  closes: 'Open until {time}',
  closed: 'Closed {time}',
  oneAttempt: 'You have one attempt, and everyone gets the same game.',
  clock: 'The clock runs from your start, also while you are away. It decides a tie.',
  noHelp: 'There is no pause, hint or restart.',
  consent: 'Others see your name and your results, here and in the daily games.',
  start: 'Start my attempt',
  standings: 'Standings',
  unfinished: 'The contest closed before you had finished.',
  final: 'These standings are final.',
  replayLater: 'Replays open when the contest closes.',
  replayOf: 'Replay: {name}',
  giveUp: 'Give up',
  confirmGivingUp: 'This ends your one attempt. You cannot start again.',
  offline: 'No connection. Your moves are kept.',
});

export type ContestText = Translate<KeyOf<typeof messages>>;

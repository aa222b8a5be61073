import { CATALOGUE } from '../catalogue.js';
import { messageTable } from '../shell/index.js';
import { BUILT_IN } from './built-in.js';

export const messages = messageTable('today', {
  title: 'Today’s games',
  played: '{played} of {total} played',
  week: 'The last seven days',
  weekPlayed: 'Played on {count} of the last seven days',
  streak: 'Streak {count}',
  stars: '{count} of 3 stars',
  play: 'Play',
  continue: 'Continue',
  underway: 'Under way',
  finish: 'Finish {game} of {day}',
  won: 'Won',
  finished: 'Done',
  lost: 'Not won',
  helped: 'with help',
  archive: 'Archive',
  archiveNote: 'Past games do not count towards a streak.',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  back: 'Back',
  next: 'Next: {game}',
  allPlayed: 'You have played them all.',
  share: 'Share your day',
  copied: 'Copied',
  copy: 'Copy this text to share it',
  loading: 'Loading {game}…',
  failed: '{game} could not be loaded. Check your connection.',
  retry: 'Try again',
  outdated: 'There is a new version of {game}.',
  reload: 'Reload',
});

/** What each game is about, in a few words. */
export const blurbs = messageTable(
  'today-blurbs',
  Object.fromEntries(CATALOGUE.map(({ name }) => [name, BUILT_IN[name]!.blurb])),
);

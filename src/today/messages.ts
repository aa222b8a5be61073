import { CATALOGUE } from '../catalogue.js';
import { messageTable } from '../shell/index.js';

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
  won: 'Won',
  finished: 'Done',
  lost: 'Not won',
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
export const blurbs = messageTable<string>('today-blurbs', {
  qombi: 'Find three cards that belong together.',
  quimbee: 'Roll the dice and fill your score sheet.',
  blocks: 'Build squares before the line sweeps by.',
  mines: 'Clear the field by logic alone.',
  marbles: 'Slide the marbles into the figure.',
  klondike: 'The classic patience, from ace to king.',
  freecell: 'Every card in view. Plan your way out.',
  spider: 'Weave eight runs from king to ace.',
  hearts: 'Dodge the hearts and the black queen.',
  pyramid: 'Take the pyramid apart in thirteens.',
  tripeaks: 'One up, one down: clear three peaks.',
  memory: 'Turn two cards, and find the pairs.',
});

export const titles = messageTable(
  'today-titles',
  Object.fromEntries(CATALOGUE.map(({ name, title }) => [name, title])),
);

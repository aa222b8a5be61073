import { messageOf } from '../core/errors.js';
import { LONGEST_NAME } from '../core/protocol/names.js';
import { messageTable, translate, type KeyOf, type Translate } from '../shell/text/translation.js';
import { loadLanguage } from '../shell/text/translations.js';
import { reasonOf, WrongServer } from './refusal.js';

/** Some keys are the words by which the server refuses. */
export const messages = messageTable('online', {
  title: 'Leaderboard',
  invitation: 'See how you compare',
  betterToday: 'Better than {percent}% of today’s players',
  better: 'Better than {percent}% of players',
  alone: 'First on the board so far',
  placeOf: 'Place {place} of {total}',
  players: { one: '{count} player', other: '{count} players' },
  unsolved: 'Not won: {count}',
  notWon: 'not won',
  spread: 'How the results are spread',
  place: 'Place',
  name: 'Name',
  result: 'Result',
  you: 'you',
  guest: 'guest',
  empty: 'Nobody is on this board yet.',
  loading: 'Loading…',
  retry: 'Try again',
  sending: 'Sending your result…',
  queued: 'Your result will be sent later.',
  helped: 'A game with help is not ranked.',
  unranked: 'This result could not be ranked.',
  firstStands: 'Your first result of this day stands on the leaderboard.',
  'future-day': 'This game’s day has not begun yet. Check the date on this device.',
  'closed-day': 'This result could not be ranked: the board of its day is closed.',
  'taken-name': 'A signed-in player has this name. Choose another.',
  jointFirst: 'Joint first',
  'no-websocket': 'Rooms cannot be reached from here: the connection that they need is blocked.',
  wrongServer: 'This site’s game server is not at the address that the page gives.',
  'bad-origin': 'The server is not set up for this site.',
  yourName: 'Your name',
  join: 'Join',
  save: 'Save',
  consent: 'Your name and your daily results are sent to this site, and others see them.',
  rename: 'Change my name',
  deleteData: 'Delete my data',
  confirmDelete:
    'Delete your name, results and progress from the server? What this browser holds stays.',
  keep: 'Keep them',
  delete: 'Delete',
  deleted: 'Your data is deleted from the server.',
  unavailable: 'The server cannot be reached just now.',
  'bad-name': 'A name has 1 to {count} characters.',
  'banned-name': 'This name may not be used here.',
  'bad-token': 'Your sign-in has run out. Reload the page.',
  bringQuestion:
    'This device has games that were played as a guest. Bring them along, with their streaks?',
  bring: 'Bring them along',
  notMine: 'Leave them',
  unsaved: 'Not saved to your account yet. Your progress is safe on this device.',
  left: 'You deleted your data, so progress stays on this device until you join a leaderboard again.',
  'full-of-progress': 'Your account is full. New progress stays on this device.',
  'full-of-files':
    'Your account has no room for more skins or levelsets. New ones stay on this device.',
  friends: 'Play with friends',
  friendsHint:
    'Open a room and send its link. Everyone plays on their own device, and your game here waits for you.',
  openRoom: 'Open a room',
  lastRoom: 'Back to your last room',
  player: 'Player',
  unknown: 'There is no such room. Is the link complete?',
  expired: 'This room has expired.',
  crowded: 'This room is full, even for watchers.',
  full: 'All seats are taken. You can watch.',
  started: 'The game has begun. You can watch.',
  'still-here': 'That player is there, and has two minutes for a move.',
  'no-contest': 'There is no such contest.',
  'not-open': 'The contest has not opened yet.',
  closed: 'The contest has closed.',
  'needs-token': 'This contest is for signed-in players. Sign in to enter.',
  'not-yours': 'This is another player’s attempt.',
  weekWinner: { one: 'Last week’s winner: {names}', other: 'Last week’s winners: {names}' },
  monthWinner: { one: 'Last month’s winner: {names}', other: 'Last month’s winners: {names}' },
  others: { one: '{count} other', other: '{count} others' },
  periodPoints: 'Each day’s place earns up to 100 points.',
  'out-of-turn': 'The game has moved on.',
});

export type OnlineText = Translate<KeyOf<typeof messages>>;

export function textIn(language: string): OnlineText {
  return (key, values) => translate(language, messages, key, values);
}

export function textOfRefusal(text: OnlineText, reason: string): string {
  return text(reason as 'bad-name', { count: LONGEST_NAME });
}

/** What to tell the player of a call that has failed. */
export function problemOf(text: OnlineText, error: unknown): string {
  const reason = reasonOf(error);
  if (!reason) return text(error instanceof WrongServer ? 'wrongServer' : 'unavailable');
  const isKnown = Object.hasOwn(messages.texts, reason);
  return isKnown ? textOfRefusal(text, reason) : messageOf(error);
}

/** What to tell a player whose progress is not being saved to their account, for that reason. */
export function unsavedText(text: OnlineText, reason?: string): string {
  return reason
    ? text(/^(left|full-of-|bad-token)/.test(reason) ? (reason as 'left') : 'unsaved')
    : '';
}

/** These and the rooms' texts are apart from the games', since most pages never need them. */
export function loadOnlineTexts(language: string): Promise<void> {
  return loadLanguage((name) => import(`./languages/${name}.ts`), language);
}

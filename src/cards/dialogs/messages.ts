import { CATALOGUE } from '../../catalogue.js';
import { messageTable } from '../../shell/index.js';

export const messages = messageTable('cards-dialogs', {
  back: 'Card back',
  crimson: 'Crimson',
  navy: 'Navy',
  plum: 'Plum',
  amber: 'Amber',
  own: 'This site’s',
  fourColours: 'Four colours',
  fourColoursNote: 'Green clubs still count as black, and blue diamonds as red.',
  quickTap: 'A tap makes the obvious move',
  clock: 'Show the clock',
  leftHanded: 'Left-handed layout (mirrored)',
  sandbox: 'Free table',
  otherGame: 'Another card game',
  ...Object.fromEntries(
    CATALOGUE.filter(({ tag }) => tag === 'card-table').map(({ name, title }) => [name, title]),
  ),
  yours: 'Your result',
  start: 'Start',
  range: 'Enter a whole number from {least} to {most}.',
  restart: 'Play this deal again',
  option: '{name}: {value}',
  handling: 'Moving cards',
  pointer: 'Drag a card, or tap it. If it has more than one place to go, tap that next.',
  arrows: 'The arrow keys go from pile to pile, and along the cards of a pile.',
  par: 'Par for this deal is {yardstick}.',
  target: 'Three stars take {yardstick} points.',
  shareWon: {
    one: '{deal} · won in {time} with {count} move',
    other: '{deal} · won in {time} with {count} moves',
  },
  shareLost: '{deal} · this one beat me',
  sharePenalty: { one: '{count} penalty point', other: '{count} penalty points' },
});

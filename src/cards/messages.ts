import { messageTable, type KeyOf, type Translate } from '../shell/index.js';
import { JACK, JOKER, type Card, type CardName } from './rules/cards.js';

export const messages = messageTable('cards', {
  title: 'Cards',
  goal: 'Drag a card, or tap it and then where it should go.',
  table: 'Card table',
  card: '{rank} of {suit}',
  ace: 'ace',
  jack: 'jack',
  queen: 'queen',
  king: 'king',
  clubs: 'clubs',
  diamonds: 'diamonds',
  hearts: 'hearts',
  spades: 'spades',
  redJoker: 'red joker',
  blackJoker: 'black joker',
  redSpare: 'red spare card',
  blackSpare: 'black spare card',
  faceDown: 'face-down card',
  highlighted: '{card}, highlighted',
  pile: { one: '{pile}, {count} card', other: '{pile}, {count} cards' },
  partlyDown: '{pile}, {count} cards, {down} face down',
  empty: '{pile}, empty',
  whole: 'whole pile',
  moves: 'Moves',
  hint: 'Hint',
  play: 'Play the card',
  lift: 'Pick up or put down',
  release: 'Put back',
  read: 'Read the pile',
  atCursor: 'Cursor on {card}.',
  held: 'Picked up: {card}. Choose where it goes.',
  released: 'Put back.',
  stuck: 'That card cannot move now.',
  refused: 'It cannot go there.',
  noMove: 'No useful move is left. Undo, or start a new game.',
  noMoveForScore: 'No useful move is left. End the game to keep your score.',
  endGame: 'End game',
});

export type CardTexts = Translate<KeyOf<typeof messages>>;

function nameOf(text: CardTexts, { rank, suit }: CardName): string {
  if (suit === 'red' || suit === 'black')
    return text(`${suit}${rank === JOKER ? 'Joker' : 'Spare'}`);
  if (!rank) return text(suit);
  const word = rank === 1 ? 'ace' : (['jack', 'queen', 'king'] as const)[rank - JACK];
  return text('card', { rank: word ? text(word) : rank, suit: text(suit) });
}

/** What may be said of a card: nothing of its face while that is down. */
export function describeCard(text: CardTexts, card: Card): string {
  return card.faceUp ? (card.label ?? nameOf(text, card)) : text('faceDown');
}

import { newDecks, SUITS, type Card, type Suit } from '../../rules/cards.js';
import { dealtTo, passDistance, pointsTaken, type HeartsTable } from '../../rules/hearts/seats.js';
import { strength } from '../../rules/hearts/tricks.js';

/** All that a person in a seat would know. A card is 16 × its suit, plus 0 for a two to 12 for an ace. */
export interface Knowledge {
  seat: number;
  hand: number[];
  /** Set while three cards are to be chosen. */
  isPassing: boolean;
  /** How many seats to the left the cards go in this hand, and those that this seat has passed. */
  distance: number;
  passed: number[];
  plays: [seat: number, card: number][];
  /** Taken in this hand, by seat. */
  points: number[];
}

const DECK = newDecks();

function numberOf(card: Card): number {
  return SUITS.indexOf(card.suit as Suit) * 16 + strength(card) - 2;
}

export function cardOf(number: number): Card {
  return DECK.find((card) => numberOf(card) === number)!;
}

/** For a game with real seats. */
export function knowledgeOf(table: HeartsTable, seat: number): Knowledge {
  const { phase, passed, plays } = table.data;
  const withId = (id: number): number => numberOf(DECK[id - 1]);
  return {
    seat,
    hand: dealtTo(table, seat)
      .map(numberOf)
      .sort((first, second) => first - second),
    isPassing: phase === 'pass',
    distance: passDistance(table.data),
    passed: passed![seat].map(withId),
    plays: plays!.map(([player, id]) => [player, withId(id)]),
    points: pointsTaken(table),
  };
}

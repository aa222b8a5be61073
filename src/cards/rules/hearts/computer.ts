import { QUEEN, type Card } from '../cards.js';
import {
  isBlackQueen,
  playableCards,
  pointsIn,
  strength,
  winningCard,
  type SeatView,
} from './tricks.js';

/** With this many spades, the low ones guard the high ones. */
const GUARDED_SPADES = 5;

function best(cards: readonly Card[], worth: (card: Card) => number): Card {
  return cards.reduce((chosen, card) => (worth(card) > worth(chosen) ? card : chosen));
}

function ofSuit(cards: readonly Card[], { suit }: Card): Card[] {
  return cards.filter((card) => card.suit === suit);
}

function catchesQueen(card: Card): boolean {
  return card.suit === 'spades' && strength(card) >= QUEEN;
}

function isQueenOut({ played, trick }: SeatView): boolean {
  return ![...played, ...trick].some(isBlackQueen);
}

/** How glad one is to be rid of a card. */
function burden(card: Card, view: SeatView): number {
  if (isBlackQueen(card)) return 100;
  if (card.suit === 'spades' && isQueenOut(view)) return catchesQueen(card) ? 50 : 0;
  return strength(card) + (card.suit === 'hearts' ? 3 : 0) - ofSuit(view.hand, card).length;
}

/** Leads what the others must overtake, and draws out the queen of spades while that is safe. */
function chooseLead(cards: Card[], view: SeatView): Card {
  const fearsSpades = isQueenOut(view) && view.hand.some(catchesQueen);
  return best(cards, (card) => {
    const seen = ofSuit([...view.hand, ...view.played], card);
    const lower = strength(card) - 2 - seen.filter((one) => strength(one) < strength(card)).length;
    const higher = 13 - seen.length - lower;
    if (catchesQueen(card) && isQueenOut(view)) return -100;
    const spades = card.suit === 'spades' && isQueenOut(view) ? (fearsSpades ? -6 : 5) : 0;
    return (higher ? -lower : -30) + spades - ofSuit(view.hand, card).length / 2;
  });
}

function chooseFollower(cards: Card[], view: SeatView): Card {
  const { trick, played } = view;
  const toBeat = strength(winningCard(trick));
  const under = cards.filter((card) => strength(card) < toBeat);
  const queen = under.find(isBlackQueen);
  if (queen) return queen;
  const isLast = trick.length === 3;
  const isHarmless = !played.length || (isLast && !pointsIn(trick));
  if (under.length && !isHarmless) return best(under, strength);
  const isEarly = !ofSuit(played, trick[0]).length && !pointsIn(trick);
  return best(cards, (card) => {
    if (isBlackQueen(card)) return -100;
    if (catchesQueen(card) && !isLast && isQueenOut(view)) return -50;
    return isHarmless || isLast || isEarly ? strength(card) : -strength(card);
  });
}

/** A computer player's card. It is given nothing but what a person in its seat would know. */
export function chooseCard(view: SeatView): Card {
  const cards = playableCards(view);
  if (!view.trick.length) return chooseLead(cards, view);
  if (cards[0].suit === view.trick[0].suit) return chooseFollower(cards, view);
  return best(cards, (card) => burden(card, view));
}

export function choosePass(hand: readonly Card[]): Card[] {
  const view = { hand, trick: [], played: [] };
  const worth = (card: Card): number =>
    card.suit === 'spades' && ofSuit(hand, card).length >= GUARDED_SPADES ? 0 : burden(card, view);
  return [...hand].sort((first, second) => worth(second) - worth(first)).slice(0, 3);
}

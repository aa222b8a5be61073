import { ACE, KING, QUEEN, type Card } from '../cards.js';

export const ALL_POINTS = 26;

/** All that a player knows when it is their turn. */
export interface SeatView {
  hand: readonly Card[];
  /** The trick so far, from the lead on. */
  trick: readonly Card[];
  /** The cards of the earlier tricks of this hand. */
  played: readonly Card[];
}

export type Restriction = 'lead-two' | 'follow-suit' | 'unbroken' | 'first-trick';

/** Aces are high. */
export function strength({ rank }: Card): number {
  return rank === ACE ? KING + 1 : rank;
}

export function isBlackQueen({ rank, suit }: Card): boolean {
  return rank === QUEEN && suit === 'spades';
}

export function isOpener({ rank, suit }: Card): boolean {
  return rank === 2 && suit === 'clubs';
}

export function pointsIn(cards: readonly Card[]): number {
  return cards.filter(({ suit }) => suit === 'hearts').length + (cards.some(isBlackQueen) ? 13 : 0);
}

export function winningCard(trick: readonly Card[]): Card {
  return trick.reduce((best, card) =>
    card.suit === best.suit && strength(card) > strength(best) ? card : best,
  );
}

/** The rule that forbids a card, if there is one. */
export function restrictionOn(card: Card, view: SeatView): Restriction | undefined {
  const { hand, trick, played } = view;
  const [lead] = trick;
  if (!lead) {
    if (!played.length) return isOpener(card) ? undefined : 'lead-two';
    const isBroken = played.some(({ suit }) => suit === 'hearts');
    const hasChoice = hand.some(({ suit }) => suit !== 'hearts');
    return card.suit === 'hearts' && !isBroken && hasChoice ? 'unbroken' : undefined;
  }
  if (hand.some(({ suit }) => suit === lead.suit)) {
    return card.suit === lead.suit ? undefined : 'follow-suit';
  }
  const hasChoice = hand.some((held) => !pointsIn([held]));
  return !played.length && pointsIn([card]) && hasChoice ? 'first-trick' : undefined;
}

export function playableCards(view: SeatView): Card[] {
  return view.hand.filter((card) => !restrictionOn(card, view));
}

/** What each seat adds to its total. Whoever took all points gives them to the others. */
export function handScores(taken: readonly number[]): number[] {
  return taken.map((points) => (taken.includes(ALL_POINTS) ? ALL_POINTS - points : points));
}

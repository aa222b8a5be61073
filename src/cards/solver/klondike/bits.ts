import type { CardName } from '../../rules/cards.js';

/**
 * A set of cards is two words: clubs and diamonds, then spades and hearts. Black cards have the
 * low half and red ones the high, so twins (one rank and colour) have the same bit, their `kind`.
 * A card's number is its bit's, plus 32 in the second word.
 */
export const SUIT_ORDER = ['clubs', 'diamonds', 'spades', 'hearts'];
export const ALL = 0x1fff1fff;
export const ACES = 0x00010001;
export const KINGS = 0x10001000;

export function numberOf({ rank, suit }: CardName): number {
  return SUIT_ORDER.indexOf(suit) * 16 + rank - 1;
}

/** The card's bit in the first word, or 0. */
export function firstBit(card: number): number {
  return card < 32 ? 1 << card : 0;
}

export function secondBit(card: number): number {
  return card < 32 ? 0 : 1 << (card - 32);
}

/** The kinds on which these kinds can lie. */
export function parentsOf(kinds: number): number {
  return (((kinds << 16) | (kinds >>> 16)) << 1) & ALL;
}

/** Of the cards at home in one word, those that are due next. */
export function dueAfter(home: number): number {
  return (home + ACES) & ALL;
}

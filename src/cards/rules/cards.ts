import type { Direction } from '../../core/directions.js';
import { range } from '../../core/lists.js';

export const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'] as const;
export const ACE = 1;
export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;
export const JOKER = 14;
export const SPARE = 15;
/** The letter of each rank, from the ace on. */
export const RANK_LETTERS = 'A23456789TJQKXS';

export type Suit = (typeof SUITS)[number];
export type Colour = 'red' | 'black';
/** How a card lies on the one below it. */
export type Display = 'stacked' | `${'x' | 'y'}${'-narrow' | '' | '-wide'}`;

export interface CardName {
  /** From 1 for the ace to 13 for the king; 14 is a joker, 15 a spare and 0 a bare suit. */
  readonly rank: number;
  /** A colour for jokers and spares. */
  readonly suit: Suit | Colour;
}

export interface Card extends CardName {
  readonly id: number;
  readonly deck: number;
  readonly score: number;
  readonly faceUp: boolean;
  /** Default: `stacked`. */
  readonly display?: Display;
  readonly highlighted?: boolean;
  readonly nudge?: Direction;
  /** What a screen reader calls it, in place of rank and suit. */
  readonly label?: string;
  /** The URL of a picture. */
  readonly frontArt?: string;
  readonly backArt?: string;
}

/** Whether it only stands for a card that a seat in a room may not see. */
export function isUnknown({ id }: Card): boolean {
  return id < 0;
}

export function isRed({ suit }: CardName): boolean {
  return suit === 'hearts' || suit === 'diamonds' || suit === 'red';
}

/** Two letters, such as `QH`, `TS` for the ten of spades, or `XR` for the red joker. */
export function codeOf({ rank, suit }: CardName): string {
  return (RANK_LETTERS[rank - 1] ?? '0') + suit[0].toUpperCase();
}

/** Face-down cards in new-deck order, from the bottom: the ace of hearts is on top. */
export function newDecks(decks = 1): Card[] {
  return range(decks * 52).map((index) => {
    const quarter = Math.floor(index / 13) % 4;
    return {
      id: index + 1,
      deck: Math.floor(index / 52) + 1,
      rank: quarter < 2 ? (index % 13) + 1 : KING - (index % 13),
      suit: (['spades', 'diamonds', 'clubs', 'hearts'] as const)[quarter],
      score: 0,
      faceUp: false,
    };
  });
}

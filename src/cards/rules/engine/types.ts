import type { RandomState } from '../../../core/random.js';
import type { Card, CardName, Suit } from '../cards.js';
import type { PileContents } from '../piles.js';

export const DISPLAYS = ['stacked', 'x-narrow', 'x', 'x-wide', 'y-narrow', 'y', 'y-wide'] as const;

export const ENGINE_LIMITS = { decks: 16, piles: 1000, cards: 2000, text: 2000, number: 1_000_000 };

/** A player's name or number. */
export type Owner = string | number;

/** Lengths are in units of which a card is 100 wide and 140 high. */
export interface EngineSettings {
  width: number;
  height: number;
  nudgeX: number;
  nudgeY: number;
  suitOrder: readonly Suit[];
}

export interface PileSetup {
  readonly id: number;
  readonly owner: Owner;
  readonly x: number;
  readonly y: number;
  readonly hidden: boolean;
  /** Whether it is on the display. */
  readonly shown: boolean;
  /** The face that stands for the empty pile, or null for an outline. */
  readonly placeholder: CardName | null;
  readonly showPlaceholder: boolean;
}

/** A pile as it was when it was asked for. */
export interface Pile extends PileSetup {
  readonly score: number;
  readonly cards: Card[];
}

/** Where `showCard` draws a card. */
export interface ShownCard {
  readonly id: number;
  readonly x: number;
  readonly y: number;
}

export interface EngineState {
  piles: Readonly<Record<string, PileSetup>>;
  contents: PileContents;
  shownCards: readonly ShownCard[];
  nextPile: number;
  random: RandomState;
  settings: EngineSettings;
}

/** A pile, or its id. */
export type PileRef = number | { readonly id: number };
/** A card, or its id. */
export type CardRef = number | { readonly id: number };
/** `{ rank, suit }`, or text such as `queen of hearts`, `QH`, `10S` or `red joker`. A suit may stand alone. */
export type NameRef = CardName | { readonly suit: Suit; readonly rank?: undefined } | string;
/** A name, or a card's id. Null and 0 stand for an outline. */
export type PlaceholderRef = NameRef | number | null;

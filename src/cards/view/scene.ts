import type { Card, CardName, Suit } from '../rules/cards.js';

/** A card's height, by its width. */
export const ASPECT = 1.4;

/** Below this width a card gets a large index, and fans open wider to show it. */
export const SMALL_CARD = 66;

/** In pixels from the top left of the table. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface PlacedCard extends Point {
  card: Card;
  dimmed?: boolean;
}

/** What an empty pile shows: a bare outline, a suit, the sign for another pass, or a card's face. */
export type Placeholder = 'outline' | 'again' | Suit | CardName;

export interface ScenePile extends Point {
  id: string;
  label: string;
  cards: PlacedCard[];
  placeholder?: Placeholder;
  /** Shown below the pile. */
  caption?: string;
  /** Whether the caption is a handle for the whole pile. */
  grip?: boolean;
  /** Whether it is fanned along x. */
  sideways?: boolean;
  /** Only to be seen: the cursor and the screen reader pass it by. */
  aside?: boolean;
  /** A screen reader can read it, but the cursor passes it by and nothing is lifted from it. */
  passive?: boolean;
  dims?: boolean;
  /** Whether a tap on it does something, though no card may be lifted. */
  tappable?: boolean;
  /** A drop on any pile of a group goes to the one that takes the card. */
  group?: string;
}

/** Where everything lies. */
export interface Scene {
  cardWidth: number;
  piles: ScenePile[];
  /** Set if the cards need more than the table's height, which then scrolls. */
  height?: number;
  /** Whether the piles run from right to left. */
  mirrored?: boolean;
}

/** A card in a pile, counted from 1 at the bottom. Position 0 is the pile itself. */
export interface Spot {
  pile: string;
  position: number;
}

export function isSameSpot(spot: Spot, other?: Spot): boolean {
  return spot.pile === other?.pile && spot.position === other.position;
}

export function isCovered({ cards }: ScenePile, position: number): boolean {
  const [card, next] = [cards[position - 1], cards[position]];
  return card.x === next?.x && card.y === next.y;
}

/** The positions that the cursor visits and a screen reader names. */
export function stopsOf(pile: ScenePile): number[] {
  const { cards, grip } = pile;
  const stops = cards.flatMap(({ card }, index) => {
    const isOpen = card.faceUp || grip || index === cards.length - 1;
    return isOpen && !isCovered(pile, index + 1) ? [index + 1] : [];
  });
  return grip || !cards.length ? [0, ...stops] : stops;
}

/** Running totals of the steps, tightened so that the last is at most `room`. */
export function offsetsOf(steps: number[], room: number): number[] {
  let total = 0;
  const offsets = steps.map((step) => (total += step));
  return offsets.map((offset) =>
    offset && total > room ? (offset * Math.max(room, 0)) / total : offset,
  );
}

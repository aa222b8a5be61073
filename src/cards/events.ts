import type { GameDetail } from '../shell/index.js';
import type { Card } from './rules/cards.js';

export type CardEventType = 'card-activate' | 'card-drop';

export interface CardActivateDetail extends GameDetail {
  /** An id of the engine with `none` and `sandbox`, and otherwise a name. */
  pile: number | string;
  /** From 1 at the bottom. It is 0 for an empty pile, and for a whole one. */
  position: number;
  /** A game with rules keeps a face-down card to itself. */
  card?: Card;
}

export interface CardDropDetail extends CardActivateDetail {
  /** How many cards are carried. */
  count: number;
  /** 0 for the bare felt. */
  to: number | string;
  /** Where the card was let go, in the engine's units. Only with `none` and `sandbox`. */
  x?: number;
  y?: number;
}

declare global {
  interface GlobalEventHandlersEventMap {
    'card-activate': CustomEvent<CardActivateDetail>;
    'card-drop': CustomEvent<CardDropDetail>;
  }
}

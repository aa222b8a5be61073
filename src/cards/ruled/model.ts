import type { CardConfig, CardMove, CardState, GameOption, Table } from '../rules/table-rules.js';
import type { HandledTable } from '../view/controls.js';
import type { Spot } from '../view/scene.js';
import type { CardGame, Phrase, Picture } from './definition.js';

/** What the scene, the rail, the advice and the dialogs know of a game with rules. */
export interface RuledView extends HandledTable<CardConfig, CardState, CardMove> {
  readonly definition: CardGame;
  readonly title: string;
  readonly options: Record<string, GameOption>;
  /** The options that the host has fixed. */
  readonly fixed: CardConfig;
  readonly table: Table;
  /** The player's own. */
  readonly moves: CardMove[];
  readonly pictures: Picture[];
  readonly preferences: CardConfig;
  /** Whether the game goes on, though no useful move is left. */
  readonly isStuck: boolean;
  /** Shows another built-in game. Undefined if the host has fixed this one. */
  readonly changeGame: ((name: string) => void) | undefined;
  /** One of the game's own texts. What is no key stands for itself. */
  word(phrase: Phrase): string;
  /** The lowest card that a move takes. */
  spotOf(move: CardMove): Spot;
  movesAt(spot: Spot): CardMove[];
  /** The pile whose tap plays moves of a type. */
  tapPile(type: string): string | undefined;
  advise(adviser: string): void;
  /** Plays the move of a type that needs no card, or says why there is none. */
  playType(type: string, pile?: string): void;
}

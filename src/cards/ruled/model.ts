import type { CardConfig, CardMove, CardState, GameOption, Table } from '../rules/table-rules.js';
import type { HandledTable } from '../view/controls.js';
import type { Spot } from '../view/scene.js';
import type { CardGame, Phrase } from './definition.js';

/** What the scene, the rail, the advice and the dialogs know of a game with rules. */
export interface RuledView extends HandledTable<CardConfig, CardState, CardMove> {
  readonly definition: CardGame;
  readonly title: string;
  readonly options: Record<string, GameOption>;
  /** The options that the host has fixed. */
  readonly fixed: CardConfig;
  readonly table: Table;
  readonly moves: CardMove[];
  /** One of the game's own texts. What is no key stands for itself. */
  word(phrase: Phrase): string;
  /** The lowest card that a move takes. */
  spotOf(move: CardMove): Spot;
  movesAt(spot: Spot): CardMove[];
  /** The pile whose tap plays moves of a type. */
  tapPile(type: string): string | undefined;
  advise(adviser: string): void;
}

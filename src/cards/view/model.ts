import type { AnyMove } from '../../core/rules.js';
import type { GameView } from '../../shell/index.js';
import type { CardEventType } from '../events.js';
import type { CardTexts } from '../messages.js';
import type { CardAttributes } from '../options.js';
import type { Card } from '../rules/cards.js';
import type { Back } from './art/shapes.js';
import type { Point, Scene, ScenePile, Size, Spot } from './scene.js';

export interface TableSettings {
  /** The name of a back, or the URL of the host's. */
  back: string;
  fourColours: boolean;
  /** Whether a tap makes the obvious move. */
  quickTap: boolean;
  clock: boolean;
  leftHanded: boolean;
  /** The options for the next game. */
  options: Record<string, unknown>;
}

/** What the table's input and dialogs know of a game. */
export interface TableView<
  Config = unknown,
  State = unknown,
  Move extends AnyMove = AnyMove,
> extends GameView<Config, State, Move, TableSettings> {
  readonly attributes: Readonly<CardAttributes>;
  readonly text: CardTexts;
  readonly goal: string;
  /** Whether cards may be put anywhere, also on the bare felt. */
  readonly isFree: boolean;
  /** Whether a patience has been won, whose cards may now leap. */
  readonly isCleared: boolean;
  /** As last drawn. */
  readonly scene: Scene;
  readonly size: Size;
  /** The name of the drawn back. Undefined while the host's picture is shown. */
  readonly back: Back | undefined;
  arrange(state: State, size: Size): Scene;
  pileAt(id: string | undefined): ScenePile | undefined;
  cardAt(spot: Spot): Card | undefined;
  /** How many cards are lifted from a spot: 0 if none can be. */
  carried(spot: Spot): number;
  /** The piles that take what is lifted from a spot. */
  targets(spot: Spot): string[];
  /** Puts the cards on one of their targets, or without one on the felt. */
  drop(spot: Spot, to: string | undefined, point: Point): void;
  /** Answers a tap, and says whether that was all. With `quick`, it makes the obvious move. */
  activate(spot: Spot, quick: boolean): boolean;
  /** Why a card cannot move, or cannot go to a pile. */
  refusal(spot: Spot, to?: string): string;
  /** Sends an event about a card, and says whether the host lets the game go on with it. */
  ask(type: CardEventType, spot: Spot): boolean;
}

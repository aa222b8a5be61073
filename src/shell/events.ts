import type { GameRecord } from '../core/record.js';
import type { AnyMove, Outcome } from '../core/rules.js';

export interface GameDetail {
  /** The name of the rules, as in a record. */
  game: string;
  score: number;
}

export interface GameDetails {
  'game-ready': GameDetail;
  'game-start': GameDetail;
  /** Taking a move back gives the move `{ type: 'undo' }`. */
  'game-move': GameDetail & { move: AnyMove };
  'game-score': GameDetail & { delta: number; reason: string };
  'game-end': GameDetail & { outcome: Exclude<Outcome, 'playing'>; record: GameRecord };
  'game-pause': GameDetail;
  'game-resume': GameDetail;
  'game-error': GameDetail & { code: string; message: string };
}

export type GameEventMap = { [Type in keyof GameDetails]: CustomEvent<GameDetails[Type]> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the two maps
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

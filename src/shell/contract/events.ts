import type { ErrorCode } from '../../core/errors.js';
import type { GameRecord } from '../../core/record.js';
import type { AnyMove, Outcome } from '../../core/rules.js';

export interface GameDetail {
  /** The name of the rules, as in a record. */
  game: string;
  score: number;
  /** The date of a daily game, as `2027-01-05`. */
  day?: string;
  /** Whether this game does not count. */
  practice: boolean;
}

/** The `detail` of each event. An element has it with its own config and moves. */
export interface GameDetails<Config = unknown, Move extends AnyMove = AnyMove> {
  'game-ready': GameDetail;
  'game-start': GameDetail;
  'game-first-move': GameDetail;
  /** Taking a move back gives the move `{ type: 'undo' }`. */
  'game-move': GameDetail & { move: Move | { type: 'undo' } };
  'game-score': GameDetail & { delta: number; reason: string };
  'game-end': GameDetail & {
    outcome: Exclude<Outcome, 'playing'>;
    record: GameRecord<Config, Move>;
    /** From 1 to 3, or 0 for a lost game. Undefined for a game without a yardstick. */
    stars?: number;
    /** Set for a game with a hint, the coach or a learning mode. */
    helped?: true;
    /** In a daily game. */
    streak?: number;
    /** Milliseconds of play. */
    elapsed: number;
  };
  'game-pause': GameDetail;
  'game-resume': GameDetail;
  'game-error': GameDetail & { code: ErrorCode; message: string };
}

export type GameEventMap<Config = unknown, Move extends AnyMove = AnyMove> = {
  [Type in keyof GameDetails]: CustomEvent<GameDetails<Config, Move>[Type]>;
};

/** `addEventListener` and `removeEventListener`, with the events of one element. */
export interface Listening<Element, Events, Options> {
  <Type extends keyof Events>(
    type: Type,
    listener: (this: Element, event: Events[Type]) => unknown,
    options?: boolean | Options,
  ): void;
  <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: Element, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | Options,
  ): void;
  (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges the two maps
  interface GlobalEventHandlersEventMap extends GameEventMap {}
}

export type Emit = <Type extends keyof GameDetails>(
  type: Type,
  extra?: Partial<GameDetails[Type]>,
) => void;

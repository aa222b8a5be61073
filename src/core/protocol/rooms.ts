import type { GameRecord } from '../record.js';
import type { AnyMove, Outcome } from '../rules.js';
import type { RoomChoices, RoomOptions } from '../seating.js';
import type { Feat } from '../rating.js';

export interface RoomSeat {
  /** Empty for a computer player. */
  name: string;
  isPresent: boolean;
  /** Whether the computer plays for the person whose seat it is. */
  isHandedOver: boolean;
  wantsRematch: boolean;
}

/** A room without its game, as one visitor sees it. */
export interface RoomOutline {
  /** The name of the rules. */
  game: string;
  status: 'lobby' | 'playing' | 'finished';
  options: RoomOptions;
  choices: RoomChoices;
  range: [least: number, most: number];
  seats: RoomSeat[];
  /** The seat that sets the game up. */
  host: number;
  /** The visitor's own, or `NO_SEAT`. */
  seat: number;
}

/** What the game of a contest has beside a room's. */
export interface AttemptUpdate {
  config: unknown;
  /** Milliseconds by the server's clock: up to this message, or to the end. */
  elapsed: number;
  /** How many moves may be taken back. */
  undoable: number;
  /** Only at the end. */
  ending?: { outcome: Exclude<Outcome, 'playing'>; score: number; feat?: Feat };
}

/** The game as one visitor sees it. Each is whole, so that none depends on the one before. */
export interface GameUpdate {
  /** Which of the room's games it is, from 1. */
  round: number;
  /** How many moves the game has had, and how many of them were this seat's. */
  count: number;
  turn: number;
  view: unknown;
  toMove: number[];
  /** The move that has led here, if it has just been made. */
  last?: { seat: number; move: AnyMove };
  /** Only at the end. */
  record?: GameRecord;
  attempt?: AttemptUpdate;
}

/** Why the server will not do something. */
export interface Refusal {
  code: string;
  message: string;
}

export type RoomWish =
  | { type: 'join'; name: string }
  | { type: 'set-options'; options: RoomOptions }
  | { type: 'add-computer' }
  | { type: 'remove'; seat: number }
  | { type: 'start' }
  | { type: 'move'; round: number; turn: number; move: AnyMove }
  | { type: 'hand-over'; seat: number }
  | { type: 'take-back' }
  | { type: 'rematch' };

/**
 * `hello` opens a visit and keeps it alive, and `number` is that of the latest game update. A wish
 * is sent until its `key` is answered, and is carried out once.
 */
export type ClientMessage =
  { type: 'hello'; authorization?: string; number?: number } | (RoomWish & { key: string });

/** `number` counts the room's events. */
export type ServerMessage =
  | { type: 'update'; number: number; room?: RoomOutline; game?: GameUpdate }
  | { type: 'answer'; key: string; refusal?: Refusal }
  | { type: 'closed'; refusal: Refusal };

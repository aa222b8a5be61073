import type { AnyMove, Outcome, Rules } from './rules.js';
import type { RandomState } from './random.js';

/** In place of a seat, for someone who only watches, and for a move that is nobody's. */
export const NO_SEAT = -1;

/** What a view has in place of the generator. */
export const NO_CHANCE: RandomState = [0, 0, 0, 0];

export type OptionValue = string | number | boolean;
export type RoomOptions = Record<string, OptionValue>;

/** Each option's values, with the default first. */
export type RoomChoices = Record<string, readonly OptionValue[]>;

/** Time that is part of a game's rules, and that a server keeps. */
export interface GameClock<State = unknown> {
  ticksPerSecond: number;
  /** Undefined for a game that is played without the clock. */
  ticksIn(state: State): number | undefined;
  /** After how many ticks something other than the time will have changed, if ever. */
  ticksToChange(state: State): number | undefined;
  /** The view with another time on its clock, and nothing else changed. */
  withTicks(view: State, ticks: number): State;
}

/** What a room needs to know of a game beyond its rules. Seats are counted from 0. */
export interface Seating<Config = unknown, State = unknown, Move extends AnyMove = AnyMove> {
  readonly rules: Rules<Config, State, Move>;
  readonly choices: RoomChoices;
  readonly lowestWins?: boolean;
  readonly clock?: GameClock<State>;
  /** How many may play. */
  range(options: RoomOptions): [least: number, most: number];
  /** Every seat is a person's to the rules, so that a computer player can come and go. */
  config(options: RoomOptions, names: string[]): Config;
  toMove(state: State): number[];
  /** What a seat that is to move may do. */
  movesOf(view: State, seat: number): Move[];
  /** The move as it is stored, for a seat that is to move. Throws if the seat has no such move. */
  admit(state: State, move: Move, seat: number): Move;
  /** The state without seed, generator and all else that the seat may not see. */
  view(state: State, seat: number): State;
  /** What a seat may know of another's move. */
  viewOfMove(move: Move, before: State, seat: number): Move;
  /** The view after the seat's own move. Undefined if a secret decides it. */
  foresee(view: State, move: Move, seat: number): State | undefined;
  /** Whether a move means the same whatever is about to be revealed, so that it need not wait for that. */
  isBlind?(move: Move): boolean;
  /** What comes after `delay` milliseconds while no seat is to move. */
  automatic(state: State): { move: Move; delay: number } | undefined;
  scoreOf(state: State, seat: number): number;
}

/** A game that a server can hold in a room. */
export interface RoomGame {
  seating: Seating;
  /** A computer player's move, from what its seat sees. It may take long. */
  think(view: unknown, seat: number, options: RoomOptions): AnyMove | Promise<AnyMove>;
}

export function defaultOptions(choices: RoomChoices): RoomOptions {
  return Object.fromEntries(Object.entries(choices).map(([name, [usual]]) => [name, usual]));
}

export interface Placing {
  seat: number;
  score: number;
  /** From 1. Equal scores share a place. */
  place: number;
}

/** By seat, for a game that has ended. */
export function placingsOf(seating: Seating, state: unknown, count: number): Placing[] {
  const scores = Array.from({ length: count }, (_, seat) => seating.scoreOf(state, seat));
  const beats = (one: number, other: number): boolean =>
    seating.lowestWins ? one < other : one > other;
  return scores.map((score, seat) => ({
    seat,
    score,
    place: scores.filter((other) => beats(other, score)).length + 1,
  }));
}

/** A shared first place is a draw, and a watcher neither wins nor loses. */
export function outcomeAt(placings: Placing[], seat: number): Exclude<Outcome, 'playing'> {
  if (seat === NO_SEAT) return 'finished';
  if (placings[seat].place > 1) return 'lost';
  return placings.filter(({ place }) => place === 1).length > 1 ? 'finished' : 'won';
}

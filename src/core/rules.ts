export type Outcome = 'playing' | 'won' | 'lost' | 'finished';

export interface AnyMove {
  type: string;
}

/**
 * Time, as a move: `count` seconds, or sixtieths of one in a real-time game. Two ticks in a row
 * must have the effect of one with both counts, since a record merges them. What is left of a
 * tick when it ends the game is ignored.
 */
export interface Tick {
  type: 'tick';
  count: number;
}

/** In a real-time game. */
export const TICKS_PER_SECOND = 60;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** A game as pure functions. States, moves and configs are plain JSON, and never changed in place. */
export interface Rules<Config = unknown, State = unknown, Move extends AnyMove = AnyMove> {
  /** The name in records and events. */
  readonly game: string;
  /** Rises when the same seed and moves would give another game. */
  readonly version: number;
  /** Set if ticks are sixtieths of a second, and are the game's only clock. */
  readonly realTime?: boolean;
  /** Fills in what a config from outside only names, so that a view finds all of it there. */
  complete?(config: Config): Config;
  /** The first state. Missing keys of `config` take their defaults; a bad value throws. */
  start(config?: Config, seed?: string): State;
  /** The next state. A move that the rules refuse throws an error that says why. */
  play(state: State, move: Move): State;
  legalMoves(state: State): Move[];
  score(state: State): number;
  outcome(state: State): Outcome;
  /** Whether the last move may be taken back. A game without this has no undo. */
  canUndo?(state: State): boolean;
  /** Whether undo leaves this move in the record, as it does a tick: a hint taken, for instance. */
  outlastsUndo?(move: Move): boolean;
  /** About how many microseconds a move took to work out, for the limit on a replay. Default: 2. */
  effort?(before: State, after: State): number;
}

export function isTick(move: AnyMove | undefined): move is Tick {
  return move?.type === 'tick';
}

import { jsonCopy } from './checks.js';
import { refuseMove } from './errors.js';
import { sum } from './lists.js';
import { RECORD_VERSION, type GameRecord } from './record.js';
import { replay } from './replay.js';
import { isTick, TICKS_PER_SECOND, type AnyMove, type Outcome, type Rules } from './rules.js';
import { uniqueId } from './unique-id.js';

/** How a game came about. */
export interface Origin<Config = unknown> {
  config: Config;
  seed: string;
  /** The date of a daily game, as `2026-12-25`. */
  day?: string;
  /** Set for a daily game that was dealt after its day. */
  archive?: boolean;
  /** Set for a game that stays out of statistics: a loaded record, or a second daily attempt. */
  practice?: boolean;
  /** Set if the config is itself somebody's work, which must be kept though no move follows. */
  arranged?: boolean;
  /** Set for a day's game that has been tried before, and may be tried until it is won. */
  retry?: boolean;
}

/** All of a match but its moves. */
export interface Snapshot {
  id: string;
  rulesVersion: number;
  origin: Origin;
  state: unknown;
  /** Milliseconds of play. */
  elapsed: number;
  notes?: unknown;
  /** Whether a person has made a move, though it may have been taken back. */
  begun?: boolean;
}

/** One step from a state to the next, in play or in a replay. */
export interface Change<State = unknown, Move extends AnyMove = AnyMove> {
  before: State;
  after: State;
  /** Undefined when a move was taken back. */
  move?: Move;
}

/**
 * How a match came to be the current one. `found`: it is as the storage has it, or is the untouched
 * first one. `started`: it is new. `placed`: it comes from elsewhere.
 */
export type Arrival = 'found' | 'started' | 'placed';

/** A match tells of the first three. In a page, the play tells of these and the rest, for one match after another. */
export interface Subscriber {
  /** The moves before the index `firstChanged` are as they were. */
  moved?(change: Change, firstChanged: number): void;
  pauseChanged?(): void;
  noted?(): void;
  began?(match: Match, arrival: Arrival): void;
  /** The match is left under way, and no move has ended it. */
  abandoned?(): void;
  /** A replay has begun or ended. */
  replayChanged?(): void;
  /** Data from another device has been stored, and the player is too busy for a new session. */
  merged?(): void;
  /** What is waiting to be stored is wanted now. */
  flush?(): void;
  connected?(signal: AbortSignal): void;
  updated?(): void;
}

/** One game being played, from its seed to its latest move. */
export class Match<Config = unknown, State = unknown, Move extends AnyMove = AnyMove> {
  readonly id: string;
  readonly origin: Origin<Config>;
  readonly #moves: Move[];
  #state: State;
  #elapsed: number;
  #notes: unknown;
  #isBegun: boolean;
  #paused = false;
  /** The state before each move that undo may take back. Not saved: replaying fills it again. */
  #statesBefore: State[] = [];
  /** The moves that were taken back, the latest last. They are not saved. */
  #undone: Move[] = [];
  #subscribers: Subscriber[] = [];

  constructor(
    readonly rules: Rules<Config, State, Move>,
    { id, origin, state, elapsed, notes, begun }: Omit<Snapshot, 'rulesVersion'>,
    moves: AnyMove[] = [],
  ) {
    this.id = id;
    this.origin = origin as Origin<Config>;
    this.#moves = moves as Move[];
    this.#state = state as State;
    this.#elapsed = elapsed;
    this.#notes = notes;
    this.#isBegun = begun ?? moves.some((move) => !isTick(move));
  }

  /** The door for a config: a bad one throws, and a good one is kept complete. */
  static start<Config, State, Move extends AnyMove>(
    rules: Rules<Config, State, Move>,
    origin: Origin<Config>,
    state?: State,
    moves?: AnyMove[],
  ): Match<Config, State, Move> {
    const config = jsonCopy(rules.complete?.(origin.config) ?? origin.config);
    state ??= rules.start(config, origin.seed);
    return new Match(
      rules,
      { id: uniqueId(), origin: { ...origin, config }, state, elapsed: 0 },
      moves,
    );
  }

  /** The game of a checked record, which stays out of the statistics. Throws, naming the first bad move. */
  static fromRecord(rules: Rules, record: GameRecord): Match {
    const { config, seed, moves } = record;
    return Match.start(rules, { config, seed, practice: true }, replay(rules, record), moves);
  }

  get state(): State {
    return this.#state;
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  get score(): number {
    return this.scoreIn(this.#state);
  }

  get outcome(): Outcome {
    return this.rules.outcome(this.#state);
  }

  get isOver(): boolean {
    return this.outcome !== 'playing';
  }

  /** Begun, and not over: leaving it would lose something. */
  get underway(): boolean {
    return this.#moves.length > 0 && !this.isOver;
  }

  /** A day's first attempt that has been begun, though its moves may have been taken back, and has not ended. */
  get isOpenAttempt(): boolean {
    const { day, practice, retry } = this.origin;
    return !!day && !practice && !this.isOver && !!(this.underway || this.#isBegun || retry);
  }

  /** Whether a person has made a move. */
  get isBegun(): boolean {
    return this.#isBegun;
  }

  get paused(): boolean {
    return this.#paused;
  }

  /** Milliseconds of play. */
  get elapsed(): number {
    if (!this.rules.realTime) return this.#elapsed;
    const ticks = sum(this.#moves.map((move) => (isTick(move) ? move.count : 0)));
    return Math.floor((ticks * 1000) / TICKS_PER_SECOND);
  }

  /** What the player has picked but not played, such as dice to keep. It is saved with the moves. */
  get notes(): unknown {
    return this.#notes;
  }

  get snapshot(): Snapshot {
    const { id, origin, state, notes, isBegun: begun } = this;
    const rulesVersion = this.rules.version;
    return { id, rulesVersion, origin, state, elapsed: this.#elapsed, notes, begun };
  }

  get record(): GameRecord {
    const { game, version: rulesVersion } = this.rules;
    const { config, seed } = this.origin;
    const moves = this.#moves;
    return structuredClone({ version: RECORD_VERSION, game, rulesVersion, config, seed, moves });
  }

  get canUndo(): boolean {
    return !this.isOver && !!this.rules.canUndo?.(this.#state) && this.#lastStep >= 0;
  }

  get canRedo(): boolean {
    return !this.isOver && this.#undone.length > 0;
  }

  get #lastStep(): number {
    return this.#moves.findLastIndex((move) => this.#isStep(move));
  }

  scoreIn(state: State): number {
    return this.rules.score(state);
  }

  /** Subscribers are told in the order in which they came. Gives a function that ends that. */
  subscribe(subscriber: Subscriber): () => void {
    this.#subscribers = [...this.#subscribers, subscriber];
    return () => (this.#subscribers = this.#subscribers.filter((other) => other !== subscriber));
  }

  /** Throws an error that says why, if the move is refused. */
  play(move: Move, { automatic = false } = {}): void {
    if (this.#paused) refuseMove('The game is paused.');
    const before = this.#state;
    this.#append(move);
    if (move === this.#undone.at(-1)) this.#undone.pop();
    else if (this.#isStep(move)) this.#undone = [];
    this.#isBegun ||= !automatic && !isTick(move);
    this.#tell({ before, after: this.#state, move }, this.#moves.length - 1);
  }

  /** Takes the last move out of the record, but for time and other moves that outlast undo. */
  undo(): boolean {
    if (this.#paused || !this.canUndo) return false;
    const [before, index] = [this.#state, this.#lastStep];
    if (this.#statesBefore[index] === undefined) this.#recallStates();
    this.#state = this.#statesBefore[index];
    this.#undone.push(this.#moves[index]);
    for (const lasting of this.#moves.splice(index).slice(1)) this.#append(lasting);
    // A tick that outlasts the undo may have joined the one before it.
    this.#tell({ before, after: this.#state }, Math.max(0, index - 1));
    return true;
  }

  /** Plays the move that was last taken back. Any other move that undo could take back ends that. */
  redo(): boolean {
    if (this.#paused || !this.canRedo) return false;
    this.play(this.#undone.at(-1)!);
    return true;
  }

  setPaused(paused: boolean): void {
    if (paused === this.#paused || this.isOver) return;
    this.#paused = paused;
    for (const subscriber of this.#subscribers) subscriber.pauseChanged?.();
  }

  note(notes: unknown): void {
    this.#notes = notes;
    for (const subscriber of this.#subscribers) subscriber.noted?.();
  }

  addTime(milliseconds: number): void {
    this.#elapsed += milliseconds;
  }

  /** Goes on to a state that was worked out elsewhere, or without a move back to one. */
  protected take(state: State, move: Move | undefined, isOwn: boolean): void {
    const before = this.#state;
    this.#state = state;
    if (!move) this.#moves.pop();
    else if (!isTick(move)) this.#moves.push(move);
    this.#isBegun ||= isOwn;
    this.#tell({ before, after: state, move }, this.#moves.length - 1);
  }

  #isStep(move: Move): boolean {
    return !isTick(move) && !this.rules.outlastsUndo?.(move);
  }

  #append(move: Move): void {
    const before = this.#state;
    this.#state = this.rules.play(before, move);
    const last = this.#moves.at(-1);
    if (isTick(move) && isTick(last)) {
      this.#moves[this.#moves.length - 1] = { ...last, count: last.count + move.count };
      return;
    }
    if (this.rules.canUndo) this.#statesBefore[this.#moves.length] = before;
    this.#moves.push(move);
  }

  #recallStates(): void {
    let state = this.rules.start(this.origin.config, this.origin.seed);
    this.#statesBefore = this.#moves.map((move) => {
      const before = state;
      state = this.rules.play(before, move);
      return before;
    });
  }

  #tell(change: Change, firstChanged: number): void {
    for (const subscriber of this.#subscribers) subscriber.moved?.(change, firstChanged);
  }
}

import { RECORD_VERSION, type GameRecord } from '../core/record.js';
import { isTick, type AnyMove, type Outcome, type Rules, type Tick } from '../core/rules.js';
import { uniqueId } from './unique-id.js';

/** How a game came about. */
export interface Origin {
  config: unknown;
  seed: string;
  /** The date of a daily game, as `2026-12-25`. */
  day?: string;
  /** Set for a game that stays out of statistics: a loaded record, or a second daily attempt. */
  practice?: boolean;
}

/** All of a session but its moves. */
export interface Snapshot {
  id: string;
  rulesVersion: number;
  origin: Origin;
  state: unknown;
  /** Milliseconds of play. */
  elapsed: number;
  /** Whether its ending has been entered in the statistics. */
  counted?: boolean;
}

/** One game from its seed to its latest move. */
export class Session {
  readonly id: string;
  readonly origin: Origin;
  readonly moves: AnyMove[];
  state: unknown;
  elapsed: number;
  counted: boolean | undefined;
  readonly rules: Rules;
  /** The state before each move that undo may take back. Not saved: replaying fills it again. */
  statesBefore: unknown[] = [];
  #changedFrom: number;

  constructor(rules: Rules, snapshot: Snapshot, moves: AnyMove[]) {
    this.rules = rules;
    this.id = snapshot.id;
    this.origin = snapshot.origin;
    this.state = snapshot.state;
    this.elapsed = snapshot.elapsed;
    this.counted = snapshot.counted;
    this.moves = moves;
    this.#changedFrom = moves.length;
  }

  static start(
    rules: Rules,
    origin: Origin,
    state = rules.start(origin.config, origin.seed),
    moves: AnyMove[] = [],
  ): Session {
    const snapshot = { id: uniqueId(), rulesVersion: rules.version, origin, state, elapsed: 0 };
    return new Session(rules, snapshot, moves);
  }

  get score(): number {
    return this.rules.score(this.state);
  }

  get outcome(): Outcome {
    return this.rules.outcome(this.state);
  }

  /** Begun, and not over: leaving it would lose something. */
  get underway(): boolean {
    return this.moves.length > 0 && this.outcome === 'playing';
  }

  get snapshot(): Snapshot {
    const { id, origin, state, elapsed, counted } = this;
    return { id, rulesVersion: this.rules.version, origin, state, elapsed, counted };
  }

  get record(): GameRecord {
    return structuredClone({
      version: RECORD_VERSION,
      game: this.rules.game,
      rulesVersion: this.rules.version,
      config: this.origin.config,
      seed: this.origin.seed,
      moves: this.moves,
    });
  }

  play(move: AnyMove): void {
    const before = this.state;
    this.state = this.rules.play(before, move);
    const last = this.moves.at(-1);
    if (isTick(move) && isTick(last)) {
      this.moves.pop();
      move = { type: 'tick', count: last.count + move.count } satisfies Tick as Tick;
    } else if (this.rules.canUndo) {
      this.statesBefore[this.moves.length] = before;
    }
    this.#changedFrom = Math.min(this.#changedFrom, this.moves.length);
    this.moves.push(move);
  }

  /** Goes back to before the move at `index`, and gives the moves that it has dropped. */
  rewind(index: number): AnyMove[] {
    this.state = this.statesBefore[index];
    this.#changedFrom = Math.min(this.#changedFrom, index);
    return this.moves.splice(index);
  }

  /** The index of the first move that changed since the last call. */
  takeChangedFrom(): number {
    const index = this.#changedFrom;
    this.#changedFrom = this.moves.length;
    return index;
  }
}

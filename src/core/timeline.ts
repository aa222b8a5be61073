import type { GameRecord } from './record.js';
import { isTick, type AnyMove, type Rules, type Tick } from './rules.js';

const CHECKPOINT_INTERVAL = 256;

/** The states of a recorded game, by the number of steps played. Scrubbing replays little. */
export class Timeline {
  readonly steps: AnyMove[];
  readonly #rules: Rules;
  readonly #checkpoints: unknown[];

  /** With `tickLength`, longer ticks are cut into steps of that many. */
  constructor(rules: Rules, record: GameRecord, tickLength?: number) {
    this.#rules = rules;
    this.#checkpoints = [rules.start(record.config, record.seed)];
    this.steps = record.moves.flatMap((move): AnyMove[] =>
      tickLength && isTick(move) ? splitTick(move, tickLength) : [move],
    );
  }

  /** The state after step `position`, from the one before it. */
  next(state: unknown, position: number): unknown {
    // The rest of a tick that ended the game has been cut into steps too.
    if (this.#rules.outcome(state) !== 'playing') return state;
    return this.#rules.play(state, this.steps[position]);
  }

  stateAt(position: number): unknown {
    const nearest = Math.min(
      Math.floor(position / CHECKPOINT_INTERVAL),
      this.#checkpoints.length - 1,
    );
    let state = this.#checkpoints[nearest];
    for (let step = nearest * CHECKPOINT_INTERVAL; step < position; step++) {
      state = this.next(state, step);
      const checkpoint = (step + 1) / CHECKPOINT_INTERVAL;
      if (Number.isInteger(checkpoint)) this.#checkpoints[checkpoint] = state;
    }
    return state;
  }
}

function splitTick({ count }: Tick, length: number): Tick[] {
  return Array.from({ length: Math.ceil(count / length) }, (_, index) => ({
    type: 'tick',
    count: Math.min(length, count - index * length),
  }));
}

/** Each state of a recorded game, from the first to the last. Ticks are cut to `tickLength`. */
export function statesOf<Config, State, Move extends AnyMove>(
  { rules, record }: { rules: Rules<Config, State, Move>; record: GameRecord },
  tickLength?: number,
): State[] {
  const timeline = new Timeline(rules as Rules, record, tickLength);
  const states = [timeline.stateAt(0)];
  for (const step of timeline.steps.keys()) states.push(timeline.next(states[step], step));
  return states as State[];
}

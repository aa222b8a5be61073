import type { LumineLeftMove, LumineLeftState } from '../../rules/left/types.js';

export const MOVES = {
  slamLeft: { type: 'slam', direction: 'left' },
  turnLeft: { type: 'rotate', direction: 'left' },
  turnRight: { type: 'rotate', direction: 'right' },
  slamRight: { type: 'slam', direction: 'right' },
  left: { type: 'shift', direction: 'left' },
  down: { type: 'down' },
  drop: { type: 'drop' },
  right: { type: 'shift', direction: 'right' },
} as const satisfies Record<string, LumineLeftMove>;

export type Control = keyof typeof MOVES;

/** Both in ticks. */
export interface RepeatSettings {
  repeatDelay: number;
  repeatInterval: number;
}

export interface Steered {
  readonly state: LumineLeftState;
  readonly settings: RepeatSettings;
  readonly context: { play(move: LumineLeftMove): boolean };
}

const DOWN_DELAY = 6;
const DOWN_INTERVAL = 2;

/** Repeats held controls. It counts ticks, not frames, so every display gives the same game. */
export class Steering {
  readonly #game: Steered;
  /** The sides that are held. The latest one counts. */
  #sides: Control[] = [];
  #sideWait = 0;
  /** The piece that is being pushed down. The next one needs a new press. */
  #pushed: number | undefined;
  #downWait = 0;

  constructor(game: Steered) {
    this.#game = game;
  }

  press(control: Control): void {
    const { state, settings } = this.#game;
    if (control === 'down') {
      this.#pushed = state.pieces;
      this.#downWait = DOWN_DELAY;
    } else if (MOVES[control].type === 'shift') {
      this.#sides.push(control);
      this.#sideWait = settings.repeatDelay;
    }
    this.#game.context.play(MOVES[control]);
  }

  release(control: Control): void {
    if (control === 'down') this.#pushed = undefined;
    this.#sides = this.#sides.filter((side) => side !== control);
  }

  releaseAll(): void {
    this.#sides = [];
    this.#pushed = undefined;
  }

  passTicks(count: number): void {
    const game = this.#game;
    for (let tick = 0; tick < count && game.context.play({ type: 'tick', count: 1 }); tick++) {
      const side = this.#sides.at(-1);
      if (side && --this.#sideWait <= 0) {
        this.#sideWait = game.settings.repeatInterval;
        game.context.play(MOVES[side]);
      }
      if (this.#pushed === game.state.pieces && --this.#downWait <= 0) {
        this.#downWait = DOWN_INTERVAL;
        game.context.play(MOVES.down);
      }
    }
  }
}

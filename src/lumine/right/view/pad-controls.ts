import { DIRECTIONS, type Direction } from '../../../core/directions.js';
import { ARROW_KEYS, runAction } from '../../../shell/index.js';
import type { PadButton } from '../../view/gamepad.js';
import type { Controls } from './controls.js';
import type { RightView } from './model.js';

const REPEAT_DELAY_MS = 260;
const REPEAT_MS = 70;

/** The pad moves the cursor, A uncovers, B flags, L and R chord, and Y asks for a hint. */
export class PadControls {
  readonly #game: RightView;
  readonly #controls: Controls;
  #repeat: ReturnType<typeof setTimeout> | undefined;

  constructor(game: RightView, controls: Controls) {
    this.#controls = controls;
    this.#game = game;
  }

  handle(button: PadButton, down: boolean): void {
    const { context } = this.#game;
    const direction = DIRECTIONS.find((name) => name === button);
    if (direction) clearTimeout(this.#repeat);
    if (!down || !context.interactive) return;
    if (direction) this.#step(direction, REPEAT_DELAY_MS);
    else if (button === 'a') this.#controls.act('uncover');
    else if (button === 'b') this.#controls.act('flag');
    else if (button === 'l' || button === 'r') this.#controls.act('chord');
    else if (button === 'y' && !context.room)
      runAction(
        context,
        context.actions.find(({ id }) => id === 'hint')!,
      );
  }

  #step(direction: Direction, wait: number): void {
    const { context } = this.#game;
    if (!context.connection || !context.interactive) return;
    this.#controls.navigate(ARROW_KEYS[direction]);
    this.#repeat = setTimeout(() => this.#step(direction, REPEAT_MS), wait);
  }
}

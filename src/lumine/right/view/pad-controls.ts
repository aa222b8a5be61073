import { DIRECTIONS, type Direction } from '../../../core/directions.js';
import { ARROW_KEYS } from '../../../shell/view/arrow-keys.js';
import type { PadButton } from '../../view/gamepad.js';
import type { RightGame } from '../game.js';

const REPEAT_DELAY_MS = 260;
const REPEAT_MS = 70;

/** The pad moves the cursor, A uncovers, B flags, L and R chord, and Y asks for a hint. */
export class PadControls {
  readonly #game: RightGame;
  #repeat: ReturnType<typeof setTimeout> | undefined;

  constructor(game: RightGame) {
    this.#game = game;
  }

  handle(button: PadButton, down: boolean): void {
    const { controls, shell } = this.#game;
    const direction = DIRECTIONS.find((name) => name === button);
    if (direction) clearTimeout(this.#repeat);
    if (!down || !shell.interactive) return;
    if (direction) this.#step(direction, REPEAT_DELAY_MS);
    else if (button === 'a') controls.act('uncover');
    else if (button === 'b') controls.act('flag');
    else if (button === 'l' || button === 'r') controls.act('chord');
    else if (button === 'y')
      shell.actions.find(({ id, disabled }) => id === 'hint' && !disabled)?.run();
  }

  #step(direction: Direction, wait: number): void {
    const { controls, shell } = this.#game;
    if (!shell.connected || !shell.interactive) return;
    // A browser shows no focus ring after a click until a key is pressed, and a gamepad has no keys.
    shell.root.querySelector('.minefield')?.setAttribute('data-gamepad', '');
    controls.navigate(ARROW_KEYS[direction]);
    this.#repeat = setTimeout(() => this.#step(direction, REPEAT_MS), wait);
  }
}

import { STEPS, type Direction } from '../../core/directions.js';
import { BOXES, UPPER_BOXES } from '../rules/boxes.js';
import type { QuimbeeView } from './model.js';

/** The keyboard's place on the sheet, whose upper and lower boxes lie side by side. */
export class Cursor {
  column = 0;
  row = 0;
  readonly #game: QuimbeeView;
  #wantsFocus = false;

  constructor(game: QuimbeeView) {
    this.#game = game;
  }

  step(direction: Direction): void {
    const [across, down] = STEPS[direction];
    const { level } = this.#game.state;
    const column = this.column + across;
    this.row = (this.row + down + BOXES.length) % BOXES.length;
    this.column = (column + level) % level;
    if (column !== this.column) {
      this.row =
        this.row < UPPER_BOXES
          ? this.row + UPPER_BOXES
          : Math.min(this.row - UPPER_BOXES, UPPER_BOXES - 1);
    }
    this.#wantsFocus = true;
    this.#game.context.requestUpdate();
  }

  /** Keeps the cursor on the sheet when the level changes. */
  settle(): void {
    this.column %= this.#game.state.level;
  }

  enter(): void {
    const game = this.#game;
    if (!game.isPersonsTurn) return;
    if (game.shownPlayer !== game.state.current) return game.view(undefined);
    if (!game.context.play({ type: 'score', box: BOXES[this.row], column: this.column + 1 })) {
      game.context.voice.say(game.text(game.state.rolls ? 'taken' : 'rollFirst'));
      game.context.sound.play('refuse');
    }
  }

  updated(): void {
    if (this.#wantsFocus)
      this.#game.context.root.querySelector<HTMLElement>('[data-focus]')?.focus();
    this.#wantsFocus = false;
  }
}

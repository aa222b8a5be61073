import { STEPS, type Direction } from '../../core/directions.js';
import { readAgain } from '../../shell/index.js';
import { BOXES, UPPER_BOXES } from '../rules/boxes.js';
import { entryFor } from '../rules/sheet.js';
import type { QuimbeeView } from './model.js';

/** From this level on the boxes are small enough for a thumb to miss. */
const CROWDED_LEVEL = 3;

interface Spot {
  column: number;
  row: number;
}

/** The upper and the lower boxes lie side by side. */
function nextSpot(from: Spot, direction: Direction, level: number): Spot {
  const [across, down] = STEPS[direction];
  const column = (from.column + across + level) % level;
  const row = (from.row + down + BOXES.length) % BOXES.length;
  if (column === from.column + across) return { column, row };
  const beside =
    row < UPPER_BOXES ? row + UPPER_BOXES : Math.min(row - UPPER_BOXES, UPPER_BOXES - 1);
  return { column, row: beside };
}

/** The player's place on the sheet. */
export class Cursor implements Spot {
  column = 0;
  row = 0;
  /** Whether a touch has shown the entry here, which the next one makes final. */
  isPending = false;
  readonly #game: QuimbeeView;
  #wantsFocus = false;

  constructor(game: QuimbeeView) {
    this.#game = game;
  }

  /** In a turn it skips filled boxes. Otherwise it stops at each, so that a sheet can be read. */
  step(direction: Direction): void {
    const { state, isPersonsTurn, shownPlayer } = this.#game;
    const skips = isPersonsTurn && shownPlayer === state.current;
    const walk = (way: Direction, from: Spot): Spot[] => {
      let spot = from;
      return BOXES.map(() => (spot = nextSpot(spot, way, state.level)));
    };
    // A full row or column must not wall in the boxes beyond it.
    const ahead = walk(direction, this);
    const beyond = ahead.flatMap((spot) => walk('down', spot));
    const next = [...ahead, ...beyond].find((spot) => !skips || this.#isOpen(spot)) ?? this;
    if (next.row === this.row && next.column === this.column) readAgain(this.#game.context);
    this.moveTo(next, true);
  }

  moveTo({ column, row }: Spot, takesFocus = false): void {
    this.#wantsFocus ||= takesFocus;
    if (column === this.column && row === this.row && !takesFocus) return;
    Object.assign(this, { column, row, isPending: false });
    void this.#game.context.requestUpdate();
  }

  /** Follows a move, or a change of level. */
  settle(): void {
    this.column %= this.#game.state.level;
    this.isPending = false;
  }

  touch(spot: Spot): void {
    const game = this.#game;
    const { state } = game;
    this.moveTo(spot);
    const mayEnter =
      game.isPersonsTurn && game.shownPlayer === state.current && state.rolls && this.#isOpen(spot);
    if (this.isPending || !mayEnter || state.level < CROWDED_LEVEL) return this.enter();
    this.isPending = true;
    const box = game.boxName(spot.column, spot.row);
    game.context.voice.say(game.text('tapAgain', { box, points: entryFor(state, spot.row) }));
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

  #isOpen({ column, row }: Spot): boolean {
    const { players, current } = this.#game.state;
    return players[current].sheet[column][row] === null;
  }
}

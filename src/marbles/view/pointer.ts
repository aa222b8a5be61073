import type { Direction } from '../../core/directions.js';
import type { Slide } from '../rules/slide.js';
import { sameCell } from '../rules/tiles.js';
import type { Cell } from '../rules/types.js';

/** What the pointer acts on. */
interface Steered {
  readonly selected: Cell | undefined;
  readonly ways: (Slide & { direction: Direction })[];
  indexAt(cell: Cell): number;
  toggle(cell: Cell): void;
  select(index: number): void;
  push(direction: Direction): void;
}

const SWIPE_PIXELS = 16;

function directionOf(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

/** Turns clicks, taps and swipes on the map into selections and pushes. */
export class Pointer {
  readonly #controls: Steered;
  #swipe: { marble: number; x: number; y: number } | undefined;
  #swiped = false;

  constructor(controls: Steered) {
    this.#controls = controls;
  }

  handleEvent(event: PointerEvent): void {
    const id = (event.target as Element).closest('[role=gridcell]')?.id ?? '';
    const [, x, y] = id.split('-').map(Number);
    if (event.type === 'pointermove') this.#move(event);
    else if (event.type === 'contextmenu') this.#release(event);
    else if (id && event.type === 'pointerdown') this.#press(event, { x, y });
    else if (id && !(this.#swiped && event.detail)) this.#click({ x, y });
  }

  #press(event: PointerEvent, cell: Cell): void {
    const marble = this.#controls.indexAt(cell);
    const startsSwipe = marble >= 0 && !event.button;
    this.#swipe = startsSwipe ? { marble, x: event.clientX, y: event.clientY } : undefined;
    this.#swiped = false;
  }

  #move(event: PointerEvent): void {
    if (!event.buttons) this.#swipe = undefined;
    if (!this.#swipe) return;
    const [across, down] = [event.clientX - this.#swipe.x, event.clientY - this.#swipe.y];
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    this.#controls.select(this.#swipe.marble);
    this.#controls.push(directionOf(across, down));
    this.#swipe = undefined;
    this.#swiped = true;
  }

  #click(cell: Cell): void {
    const controls = this.#controls;
    const { selected, ways } = controls;
    if (!selected || controls.indexAt(cell) >= 0) return controls.toggle(cell);
    const way =
      ways.find(({ path }) => sameCell(cell, path[1])) ??
      ways.find(({ path }) => sameCell(cell, path.at(-1)));
    controls.push(way?.direction ?? directionOf(cell.x - selected.x, cell.y - selected.y));
  }

  #release(event: Event): void {
    const { selected } = this.#controls;
    if (!selected) return;
    event.preventDefault();
    this.#controls.toggle(selected);
  }
}

import type { Direction } from '../../core/directions.js';
import { hasSlid } from '../../shell/index.js';
import type { Slide } from '../rules/slide.js';
import { sameCell } from '../rules/tiles.js';
import type { Cell } from '../rules/types.js';

/** What the pointer acts on. */
interface Steered {
  readonly selected: Cell | undefined;
  readonly ways: (Slide & { direction: Direction })[];
  indexAt(cell: Cell): number;
  toggle(cell: Cell): void;
  push(direction: Direction): void;
}

/** A second tap this soon was aimed at the way that the marble has taken already. */
const DOUBLE_TAP_MS = 450;

function directionOf(across: number, down: number): Direction {
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

/** Undefined on the table around the map. */
function cellOf({ target }: Event): Cell | undefined {
  const id = (target as Element).closest('[role=gridcell]')?.id;
  const [, x, y] = id?.split('-').map(Number) ?? [];
  return id ? { x, y } : undefined;
}

/** Turns clicks, taps and swipes into selections and pushes. */
export class Pointer {
  readonly passive = false;
  readonly #controls: Steered;
  #press: { down: PointerEvent; cell: Cell | undefined; isSwipe?: boolean } | undefined;
  /** When the last tap or swipe ended, whose click is then nothing new. */
  #endedAt = -Infinity;
  #pushingTap: (Cell & { time: number }) | undefined;

  constructor(controls: Steered) {
    this.#controls = controls;
  }

  handleEvent(event: PointerEvent): void {
    if (event.type === 'pointermove') this.#move(event);
    else if (event.type === 'touchmove') this.#holdPage(event);
    else if (event.type === 'contextmenu') this.#release(event);
    else if (event.type === 'pointerdown') this.#begin(event);
    else if (event.type === 'pointerup') this.#end(event);
    else if (event.timeStamp - this.#endedAt > DOUBLE_TAP_MS) this.#tap(event, cellOf(event));
  }

  /** A second finger ends the swipe. */
  #begin(down: PointerEvent): void {
    this.#press = down.isPrimary && !down.button ? { down, cell: cellOf(down) } : undefined;
  }

  /** A tap does not wait for its click: just after a swipe, Chromium sends none. */
  #end(up: PointerEvent): void {
    const press = this.#press;
    this.#press = undefined;
    if (!press) return;
    this.#endedAt = up.timeStamp;
    if (!press.isSwipe) this.#tap(up, press.cell);
  }

  /** A swipe pushes the marble on which it starts, and from anywhere else the selected one. */
  #move(event: PointerEvent): void {
    if (!event.buttons) this.#press = undefined;
    if (!this.#press || this.#press.isSwipe || !hasSlid(this.#press.down, event)) return;
    const { down, cell } = this.#press;
    const controls = this.#controls;
    if (this.#holdsMarble(cell) && !sameCell(cell!, controls.selected)) controls.toggle(cell!);
    controls.push(directionOf(event.clientX - down.clientX, event.clientY - down.clientY));
    this.#press.isSwipe = true;
  }

  /** `touch-action` would do this too, but each change of it styles every cell anew. */
  #holdPage(event: Event): void {
    const isOneFinger = (event as TouchEvent).touches.length === 1;
    if (this.#controls.selected && isOneFinger && event.cancelable) event.preventDefault();
  }

  #tap(event: PointerEvent, cell: Cell | undefined): void {
    const controls = this.#controls;
    const { selected, ways } = controls;
    const last = this.#pushingTap;
    if (!cell) return this.#release(event);
    if (sameCell(cell, last) && event.timeStamp - last!.time < DOUBLE_TAP_MS) return;
    this.#pushingTap = undefined;
    if (!selected || this.#holdsMarble(cell)) return controls.toggle(cell);
    const way =
      ways.find(({ path }) => sameCell(cell, path[1])) ??
      ways.find(({ path }) => sameCell(cell, path.at(-1)));
    this.#pushingTap = { ...cell, time: event.timeStamp };
    controls.push(way?.direction ?? directionOf(cell.x - selected.x, cell.y - selected.y));
  }

  #release(event: Event): void {
    const { selected } = this.#controls;
    this.#press = undefined;
    if (!selected) return;
    event.preventDefault();
    this.#controls.toggle(selected);
  }

  #holdsMarble(cell: Cell | undefined): boolean {
    return !!cell && this.#controls.indexAt(cell) >= 0;
  }
}

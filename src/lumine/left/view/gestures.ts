import { hasSlid } from '../../../shell/index.js';
import type { LeftView } from './model.js';
import type { Control } from './steering.js';

const TAP_MS = 400;
/** In cells. */
const FLICK_LENGTH = 1.5;
const FLICK_MS = 220;
/** A finger travels at least this many CSS pixels for a column, however small the cells. */
const SHORTEST_STEP = 18;

interface Point {
  x: number;
  y: number;
  time: number;
}

interface Stroke {
  down: PointerEvent;
  piece: number;
  /** The length of a cell on the screen. */
  step: number;
  trail: Point[];
  columns: number;
  isTap: boolean;
}

/** Drag to move, tap to rotate, flick down to drop. A stroke ends with its piece. */
export class Gestures {
  readonly #game: LeftView;
  #stroke: Stroke | undefined;

  constructor(game: LeftView) {
    this.#game = game;
  }

  handleEvent(event: PointerEvent): void {
    const point = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    if (event.type === 'pointerdown') return this.#begin(event, point);
    const stroke = this.#stroke;
    if (stroke?.down.pointerId !== event.pointerId) return;
    this.#game.catchUp(event.timeStamp);
    const isCurrent = stroke.piece === this.#game.state.pieces;
    stroke.isTap &&= !hasSlid(stroke.down, event);
    if (event.type === 'pointermove') return isCurrent ? this.#follow(stroke, point) : undefined;
    this.#stroke = undefined;
    if (event.type === 'pointerup' && isCurrent) this.#end(stroke, point);
  }

  #begin(event: PointerEvent, point: Point): void {
    const { screen, state, running } = this.#game;
    if (!running || !screen.look || event.button) return;
    const cell =
      (screen.scene.getBoundingClientRect().width * screen.look.cell) / screen.look.width;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    this.#stroke = {
      down: event,
      piece: state.pieces,
      step: Math.max(SHORTEST_STEP, cell),
      trail: [point],
      columns: 0,
      isTap: true,
    };
  }

  #follow(stroke: Stroke, point: Point): void {
    const { trail, step } = stroke;
    const [start] = trail;
    const last = trail.at(-1)!;
    trail.push(point);
    // A flick that strays sideways must not change the column.
    if (point.y - last.y > 1.5 * Math.abs(point.x - last.x)) start.x += point.x - last.x;
    if (stroke.isTap) return;
    const wanted = Math.round((point.x - start.x) / step);
    for (; stroke.columns < wanted; stroke.columns++) this.#tap('right');
    for (; stroke.columns > wanted; stroke.columns--) this.#tap('left');
  }

  #end({ trail, step, isTap }: Stroke, point: Point): void {
    const recent = trail.find(({ time }) => point.time - time < FLICK_MS) ?? point;
    if (point.y - recent.y > FLICK_LENGTH * step) this.#tap('drop');
    else if (isTap && point.time - trail[0].time < TAP_MS) this.#tap('turnRight');
  }

  #tap(control: Control): void {
    this.#game.press(control);
    this.#game.release(control);
  }
}

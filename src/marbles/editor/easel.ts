import { DIRECTIONS, STEPS } from '../../core/directions.js';
import { clamp } from '../../core/lists.js';
import { ARROW_KEYS, hasSlid, namesOfKey } from '../../shell/index.js';
import { kindOf } from '../rules/tiles.js';
import type { Cell } from '../rules/types.js';
import { paint, puzzleOf, type Part } from './draft.js';
import type { EditorView } from './model.js';

const ERASING_KEYS = ['Delete', 'Backspace'];
const PAINTING_KEYS = ['Enter', ' '];
const RIGHT_BUTTON = 2;

/** The tile whose letter a key has, on any keyboard layout. */
function tileOfKey(event: KeyboardEvent): string | undefined {
  const isCapital = event.key !== event.key.toLowerCase();
  const letters = namesOfKey(event).map((name) => (isCapital ? name.toUpperCase() : name));
  return letters.find(kindOf);
}

/** Paints the map or the figure, by pointer and by keys. */
export class Easel {
  #cursor: Cell = { x: 0, y: 0 };
  #stroke: { tile: string; last: Cell; down?: PointerEvent } | undefined;

  constructor(
    private readonly editor: EditorView,
    readonly part: Part,
  ) {}

  get rows(): string[] {
    return puzzleOf(this.editor.desk.draft)[this.part];
  }

  /** Kept inside the grid, which may have shrunk. */
  get cursor(): Cell {
    const { rows } = this;
    const { x, y } = this.#cursor;
    return { x: clamp(x, 0, rows[0].length - 1), y: clamp(y, 0, rows.length - 1) };
  }

  handleEvent(event: Event): void {
    if (event.type === 'keydown') this.#key(event as KeyboardEvent);
    else if (event.type === 'pointerdown') this.#press(event as PointerEvent);
    else if (event.type === 'pointermove') this.#drag(event as PointerEvent);
    else if (event.type === 'contextmenu') event.preventDefault();
    else this.#stroke = undefined;
  }

  #cellAt({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const box = (currentTarget as Element).getBoundingClientRect();
    const { rows } = this;
    return {
      x: Math.floor(((clientX - box.left) / box.width) * rows[0].length),
      y: Math.floor(((clientY - box.top) / box.height) * rows.length),
    };
  }

  /** The right button erases, and so does a stroke that starts on the brush's own tile. */
  #press(event: PointerEvent): void {
    const cell = this.#cellAt(event);
    const { brush } = this.editor;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const erases = event.button === RIGHT_BUTTON || this.rows[cell.y]?.[cell.x] === brush;
    this.#stroke = { tile: erases ? ' ' : brush, last: cell, down: event };
    this.#paint(cell, this.#stroke.tile, this.#stroke);
  }

  /** A tap that slides over its cell's edge paints no second one. A quick hand skips cells between two events. */
  #drag(event: PointerEvent): void {
    if (!event.buttons) this.#stroke = undefined;
    const stroke = this.#stroke;
    if (!stroke || (stroke.down && !hasSlid(stroke.down, event))) return;
    stroke.down = undefined;
    const [from, to] = [stroke.last, this.#cellAt(event)];
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 1; step <= steps; step++) {
      const along = (axis: keyof Cell): number =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
      this.#paint({ x: along('x'), y: along('y') }, stroke.tile, stroke);
    }
    stroke.last = to;
  }

  #key(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const { cursor, editor } = this;
    const direction = DIRECTIONS.find((name) => ARROW_KEYS[name] === key);
    const tile = tileOfKey(event);
    if (direction) {
      this.#cursor = { x: cursor.x + STEPS[direction][0], y: cursor.y + STEPS[direction][1] };
      editor.context.requestUpdate();
    } else if (PAINTING_KEYS.includes(key)) this.#paint(cursor, editor.brush);
    else if (ERASING_KEYS.includes(key)) this.#paint(cursor, ' ');
    else if (tile) this.#paint(cursor, (editor.brush = tile));
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #paint(cell: Cell, tile: string, gesture?: unknown): void {
    const { editor, part } = this;
    const { context, desk, words } = editor;
    const old = this.rows[cell.y]?.[cell.x];
    if (!old) return;
    this.#cursor = cell;
    context.requestUpdate();
    if (part === 'figure' && kindOf(tile) !== 'floor')
      return context.voice.say(words('onlyMarbles'));
    if (old === tile) return;
    desk.edit(paint(desk.draft, part, cell, tile), gesture);
    const place = { row: cell.y + 1, column: cell.x + 1 };
    context.voice.announce(words('painted', { ...place, tile: editor.nameOf(tile, part) }));
    editor.problems.forEach((problem) => context.voice.announce(problem));
  }
}

import { html, type ChildPart, type TemplateResult } from 'lit';
import { AsyncDirective, directive, type DirectiveResult } from 'lit/async-directive.js';
import { STEPS } from '../../core/directions.js';
import { range } from '../../core/lists.js';
import { directionOfKey } from '../../shell/index.js';
import { gestures } from './gestures.js';
import type { AnyDefinition } from '../definition.js';
import { renderTypingField } from './typing.js';

export interface Grid<Cell> {
  /** What a screen reader calls the whole. */
  label: string;
  columns: number;
  /** Row after row. */
  cells: readonly Cell[];
  /** What a screen reader calls a cell. It adds row and column itself. */
  name(cell: Cell, index: number): string;
  content?(cell: Cell, index: number): unknown;
  /** The arrow keys skip such a cell. */
  disabled?(cell: Cell, index: number): boolean;
  /** A tap, Space or Enter. */
  tap?(index: number): void;
  /** With these two the cursor is yours, to keep in the draft. */
  cursor?: number;
  select?(index: number): void;
  /** Lets cells be dragged onto each other. The same move must be possible by taps. */
  drop?(from: number, to: number): void;
}

/** The author's functions have been called by now, inside `render`, where what they throw is caught. */
interface DrawnGrid extends Omit<Grid<unknown>, 'cells' | 'name' | 'content' | 'disabled'> {
  cells: { name: string; content: unknown; isDisabled: boolean }[];
}

class GridDirective extends AsyncDirective {
  #grid!: DrawnGrid;
  #cursor = 0;
  #definition: Pick<AnyDefinition, 'typed' | 'swiped'> = {};
  #focused: HTMLElement | undefined;

  override update({ options }: ChildPart, [grid]: [DrawnGrid]): TemplateResult {
    this.#definition = (options?.host?.constructor as { definition?: object })?.definition ?? {};
    if (grid.cursor !== undefined && grid.cursor !== this.#cursor) {
      this.#cursor = grid.cursor;
      queueMicrotask(() => this.#focused?.matches(':focus') && this.#focus(this.#cursor));
    }
    return this.render(grid);
  }

  render(grid: DrawnGrid): TemplateResult {
    const { label, columns, cells } = (this.#grid = grid);
    const rows = Math.ceil(cells.length / columns);
    const indexesIn = (row: number): number[] =>
      [...cells.keys()].slice(row * columns, (row + 1) * columns);
    this.#cursor = Math.min(this.#cursor, cells.length - 1);
    return html`<div
      class="grid"
      role="grid"
      aria-label=${label}
      .style=${`--columns:${columns};--rows:${rows}`}
      @keydown=${this.#steer}
    >
      ${range(rows).map((row) => html`<div role="row">${indexesIn(row).map((index) => this.#renderCell(index))}</div>`)}
    </div>`;
  }

  #renderCell(index: number): TemplateResult {
    const { cells, tap, drop } = this.#grid;
    const { name, content, isDisabled } = cells[index];
    const dropOn = (target: Element): void => {
      const to = target.closest<HTMLElement>('[data-cell]')?.dataset.cell;
      if (to) drop!(index, Number(to));
    };
    const isCursor = index === this.#cursor;
    const arrive = ({ target }: Event): void => this.#moveTo(index, target as HTMLElement);
    const handled = gestures({
      tap: () => tap?.(index),
      drop: drop && !isDisabled ? dropOn : undefined,
    });
    if (this.#definition.typed) {
      return html`<div
        role="gridcell"
        data-cell=${index}
        aria-disabled=${isDisabled}
        @focusin=${arrive}
        ${handled}
      >
        ${content}${renderTypingField(name, isCursor)}
      </div>`;
    }
    return html`<div role="gridcell">
      <button
        data-cell=${index}
        ?data-focus=${isCursor}
        tabindex=${isCursor ? 0 : -1}
        aria-label=${name}
        aria-disabled=${isDisabled}
        @focus=${arrive}
        ${handled}
      >
        ${content}
      </button>
    </div>`;
  }

  #moveTo(index: number, focused: HTMLElement): void {
    this.#focused = focused;
    if (index === this.#cursor) return;
    this.#cursor = index;
    // An author who keeps the cursor has the whole board drawn anew.
    if (this.isConnected && this.#grid.cursor === undefined) this.setValue(this.render(this.#grid));
    this.#grid.select?.(index);
  }

  #focus(index: number): void {
    const cell = this.#focused!.closest('.grid')!.querySelector<HTMLElement>(
      `[data-cell="${index}"]`,
    )!;
    (cell.querySelector<HTMLElement>('.typing') ?? cell).focus();
  }

  /** Each way wraps into the next row or column, so that every cell can be reached past disabled ones. */
  #cellAfter(from: number, [across, down]: readonly number[]): number {
    const { columns, cells } = this.#grid;
    const order = [...cells.keys()];
    if (down) order.sort((one, other) => (one % columns) - (other % columns));
    if (across + down < 0) order.reverse();
    const ahead = [...order, ...order].slice(order.indexOf(from) + 1);
    return ahead.find((index) => !cells[index].isDisabled) ?? ahead[0];
  }

  readonly #steer = (event: KeyboardEvent): void => {
    const { typed, swiped } = this.#definition;
    const direction = !swiped && directionOfKey(event.key);
    const isTap = typed && event.key === ' ' && this.#grid.tap;
    if (!(direction || isTap) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#focused = event.target as HTMLElement;
    if (direction) this.#focus(this.#cellAfter(this.#cursor, STEPS[direction]));
    else this.#grid.tap!(this.#cursor);
  };
}

const drawGrid = directive(GridDirective);

/** A board of square cells that fills its room, with a cursor for keys and screen readers. */
export function grid<Cell>({
  cells,
  name,
  content,
  disabled,
  ...rest
}: Grid<Cell>): DirectiveResult {
  const drawn = cells.map((cell, index) => ({
    name: name(cell, index),
    content: content?.(cell, index),
    isDisabled: !!disabled?.(cell, index),
  }));
  return drawGrid({ ...rest, cells: drawn });
}

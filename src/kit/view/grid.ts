import { html, type TemplateResult } from 'lit';
import { AsyncDirective, directive, type DirectiveResult } from 'lit/async-directive.js';
import { STEPS } from '../../core/directions.js';
import { range } from '../../core/lists.js';
import { directionOfKey } from '../../shell/index.js';
import { gestures } from './gestures.js';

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
  tap(index: number): void;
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
    return html`<div role="gridcell">
      <button
        data-cell=${index}
        ?data-focus=${index === this.#cursor}
        tabindex=${index === this.#cursor ? 0 : -1}
        aria-label=${name}
        aria-disabled=${isDisabled}
        @focus=${() => this.#moveTo(index)}
        ${gestures({ tap: () => tap(index), drop: drop && !isDisabled ? dropOn : undefined })}
      >
        ${content}
      </button>
    </div>`;
  }

  #moveTo(index: number): void {
    if (index === this.#cursor) return;
    this.#cursor = index;
    if (this.isConnected) this.setValue(this.render(this.#grid));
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
    const direction = directionOfKey(event.key);
    if (!direction || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const next = this.#cellAfter(this.#cursor, STEPS[direction]);
    (event.currentTarget as Element).querySelector<HTMLElement>(`[data-cell="${next}"]`)!.focus();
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

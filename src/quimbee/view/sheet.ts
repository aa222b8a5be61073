import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { range } from '../../core/lists.js';
import { BOXES, UPPER_BOXES } from '../rules/boxes.js';
import { ROLLS } from '../rules/dice.js';
import { columnTotals, entryFor, type ColumnTotals } from '../rules/sheet.js';
import type { QuimbeeBoard } from './board.js';
import { renderFace } from './face.js';

type Half = 'upper' | 'lower';

export function showsPreview({ state, shownPlayer, locks, alwaysPreviews }: QuimbeeBoard): boolean {
  const isWanted = state.rolls >= ROLLS || locks.preview || alwaysPreviews;
  return isWanted && state.rolls > 0 && shownPlayer === state.current;
}

/** Not every browser tells with a click what has made it. */
const touched = new WeakSet<EventTarget>();

function noteTouch({ pointerType, currentTarget }: PointerEvent): void {
  if (pointerType === 'touch') touched.add(currentTarget!);
  else touched.delete(currentTarget!);
}

function renderBox(game: QuimbeeBoard, column: number, row: number, previews: boolean): unknown {
  const { state, cursor } = game;
  const hasCursor = cursor.column === column && cursor.row === row;
  const isPending = hasCursor && cursor.isPending && game.shownPlayer === state.current;
  const entry = state.players[game.shownPlayer].sheet[column][row];
  const points = entry ?? (previews || isPending ? entryFor(state, row) : undefined);
  const kind = entry !== null ? 'filled' : points === undefined ? 'open' : 'offers';
  const press = ({ currentTarget }: MouseEvent): void => {
    if (touched.delete(currentTarget!)) return cursor.touch({ column, row });
    cursor.moveTo({ column, row });
    cursor.enter();
  };
  const render = (): TemplateResult =>
    html`<td>
      <button
        class="box ${kind}"
        data-box="${BOXES[row]}-${column + 1}"
        data-keys
        data-meaning="${kind} ${isPending}"
        ?data-pending=${isPending}
        ?data-focus=${hasCursor}
        tabindex=${hasCursor ? 0 : -1}
        aria-label=${game.text(kind, { box: game.boxName(column, row), points: points! })}
        @focus=${() => cursor.moveTo({ column, row })}
        @pointerdown=${noteTouch}
        @click=${press}
      >
        <span>${entry ?? (isPending ? points : points || nothing)}</span>
      </button>
    </td>`;
  return guard(
    [game, state.level, kind, points, hasCursor, isPending, game.text(BOXES[row])],
    render,
  );
}

function renderHalf(game: QuimbeeBoard, half: Half, rows: number[]): TemplateResult {
  const { text, state, shownPlayer } = game;
  const previews = showsPreview(game);
  const columns = range(state.level);
  const totals = state.players[shownPlayer].sheet.map(columnTotals);
  const boxRow = (row: number): TemplateResult =>
    html`<tr>
      <th scope="row">
        ${row < UPPER_BOXES ? guard([row], () => renderFace(row + 1)) : nothing}<span
          >${text(BOXES[row])}</span
        >
      </th>
      ${columns.map((column) => renderBox(game, column, row, previews))}
    </tr>`;
  const sumRow = (label: string, figure: keyof ColumnTotals): TemplateResult =>
    html`<tr class="sum" data-sum=${figure}>
      <th scope="row">${label}</th>
      ${totals.map((total) => html`<td>${total[figure]}</td>`)}
    </tr>`;
  return html`<table
    class=${half}
    role="grid"
    aria-label=${text(`${half}Of`, { name: game.nameOf(shownPlayer) })}
  >
    <tr>
      <th scope="col">${text(half)}</th>
      ${columns.map((column) => html`<th scope="col">×${column + 1}</th>`)}
    </tr>
    ${rows.map(boxRow)}
    ${half === 'upper' ? (['subtotal', 'bonus'] as const).map((sum) => sumRow(text(sum), sum)) : nothing}
    ${sumRow(text('total'), half)}
  </table>`;
}

/** Where there is room for only one half of the sheet, this stands for the other. The arrows need none. */
function renderFold(game: QuimbeeBoard, half: Half): TemplateResult {
  const { cursor } = game;
  const open = (): void =>
    cursor.moveTo({ column: cursor.column, row: half === 'upper' ? 0 : UPPER_BOXES }, true);
  return html`<button
    class="fold"
    data-fold=${half}
    data-meaning="fold"
    tabindex="-1"
    @click=${open}
  >
    ${game.text(half)}
  </button>`;
}

export function renderSheet(game: QuimbeeBoard): TemplateResult {
  const { state, shownPlayer, cursor } = game;
  const rows = range(BOXES.length);
  const shown = [
    game,
    state.players[shownPlayer],
    showsPreview(game) && state,
    game.context.language,
    game.text('upper'),
  ];
  const half = (name: Half, own: number[]): unknown => {
    const place = own.includes(cursor.row) && [cursor.column, cursor.row, cursor.isPending].join();
    const table = guard([...shown, place], () => renderHalf(game, name, own));
    // For Orca, the cells of a table that has been behind a dialog are no longer in a grid.
    return keyed(game.context.hasDialog, table);
  };
  return html`<div
    class="pad"
    part="sheet"
    data-half=${game.cursor.row < UPPER_BOXES ? 'upper' : 'lower'}
  >
    ${renderFold(game, 'upper')} ${half('upper', rows.slice(0, UPPER_BOXES))}
    ${half('lower', rows.slice(UPPER_BOXES))} ${renderFold(game, 'lower')}
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { range } from '../../core/lists.js';
import { focusBoard } from '../../shell/index.js';
import { BOXES, UPPER_BOXES } from '../rules/boxes.js';
import { ROLLS } from '../rules/dice.js';
import { columnTotals, entryFor, totalOf, type ColumnTotals } from '../rules/sheet.js';
import type { QuimbeeBoard } from './board.js';
import { renderFace } from './face.js';

type Half = 'upper' | 'lower';

export function renderPlayers(game: QuimbeeBoard): TemplateResult {
  const { players, current, outcome } = game.state;
  const view = (event: MouseEvent, index: number): void => {
    if (event.detail) focusBoard(game.context.root);
    game.view(index);
  };
  return html`<div class="players" part="players" role="group" aria-label=${game.text('players')}>
    ${players.map(
      (player, index) =>
        html`<button
          class="player"
          aria-current=${index === current && outcome === 'playing'}
          aria-pressed=${index === game.shownPlayer}
          @click=${(event: MouseEvent) => view(event, index)}
        >
          <bdi>${game.nameOf(index)}</bdi> <b>${game.context.number(totalOf(player))}</b>
        </button>`,
    )}
  </div>`;
}

function showsPreview({ state, shownPlayer, locks, alwaysPreviews }: QuimbeeBoard): boolean {
  const isWanted = state.rolls >= ROLLS || locks.preview || alwaysPreviews;
  return isWanted && state.rolls > 0 && shownPlayer === state.current;
}

function renderBox(game: QuimbeeBoard, column: number, row: number): TemplateResult {
  const { state, cursor } = game;
  const entry = state.players[game.shownPlayer].sheet[column][row];
  const points = entry ?? (showsPreview(game) ? entryFor(state, row) : undefined);
  const kind = entry !== null ? 'filled' : points === undefined ? 'open' : 'offers';
  const hasCursor = cursor.column === column && cursor.row === row;
  const point = (): void => {
    Object.assign(cursor, { column, row });
    game.context.requestUpdate();
  };
  const enter = (): void => {
    point();
    cursor.enter();
  };
  return html`<td>
    <button
      class="box ${kind}"
      data-box="${BOXES[row]}-${column + 1}"
      data-keys
      ?data-focus=${hasCursor}
      tabindex=${hasCursor ? 0 : -1}
      aria-label=${game.text(kind, { box: game.boxName(column, row), points: points! })}
      @focus=${point}
      @click=${enter}
    >
      <span>${entry ?? (points || nothing)}</span>
    </button>
  </td>`;
}

function renderHalf(game: QuimbeeBoard, half: Half, rows: number[]): TemplateResult {
  const { text, state, shownPlayer } = game;
  const columns = range(state.level);
  const totals = state.players[shownPlayer].sheet.map(columnTotals);
  const boxRow = (row: number): TemplateResult =>
    html`<tr>
      <th scope="row">
        ${row < UPPER_BOXES ? renderFace(row + 1) : nothing}<span>${text(BOXES[row])}</span>
      </th>
      ${columns.map((column) => renderBox(game, column, row))}
    </tr>`;
  const sumRow = (label: string, figure: keyof ColumnTotals): TemplateResult =>
    html`<tr class="sum" data-sum=${figure}>
      <th scope="row">${label}</th>
      ${totals.map((total) => html`<td>${total[figure]}</td>`)}
    </tr>`;
  return html`<table
    class=${half}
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

export function renderSheet(game: QuimbeeBoard): TemplateResult {
  const rows = range(BOXES.length);
  return html`<div class="pad" part="sheet">
    ${renderHalf(game, 'upper', rows.slice(0, UPPER_BOXES))}
    ${renderHalf(game, 'lower', rows.slice(UPPER_BOXES))}
  </div>`;
}

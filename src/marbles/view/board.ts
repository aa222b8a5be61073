import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { findFigure } from '../rules/figure.js';
import { sameCell, tileAt } from '../rules/tiles.js';
import type { Cell } from '../rules/types.js';
import type { Controls } from './controls.js';
import type { MarblesView } from './model.js';
import { nameOf, wordingOf } from './names.js';
import { renderMarble, renderTileMark, tileClass } from './tiles.js';

export function translationTo({ x, y }: Cell): string {
  return `${x * 100}% ${y * 100}%`;
}

function renderCell(game: MarblesView, controls: Controls, cell: Cell): TemplateResult {
  const { state } = game;
  const tile = tileAt(state.tiles, cell);
  const marble = state.marbles.find((candidate) => sameCell(candidate, cell));
  return html`<div
    id="cell-${cell.x}-${cell.y}"
    role="gridcell"
    class=${tileClass(tile)}
    data-tile=${tile}
    ?data-marble=${!!marble}
    aria-label=${nameOf(game.text, tile, marble?.kind)}
    aria-selected=${marble ? marble === controls.selected : nothing}
  >
    ${renderTileMark(tile)}
  </div>`;
}

/** A push draws only the rows that its marble has left and reached. */
function renderRows(game: MarblesView, controls: Controls): unknown[] {
  const { tiles, marbles } = game.state;
  const { selected } = controls;
  const wording = wordingOf(game.text);
  const contents = [...tiles];
  for (const marble of marbles) {
    contents[marble.y] += `/${marble.x} ${marble.kind} ${marble === selected}`;
  }
  const renderRow = (y: number): TemplateResult =>
    html`<div role="row">
      ${[...tiles[y]].map((_, x) => renderCell(game, controls, { x, y }))}
    </div>`;
  return contents.map((content, y) => guard([content, wording], () => renderRow(y)));
}

export function renderAt(cell: Cell, name: string, content?: unknown): TemplateResult {
  return html`<div class="spot ${name}" .style=${`translate:${translationTo(cell)}`}>
    ${content}
  </div>`;
}

function renderPieces({ state }: MarblesView, controls: Controls, ways: unknown): TemplateResult {
  const figure = state.outcome === 'won' ? findFigure(state.marbles, state.figure) : undefined;
  const { selected, cursor } = controls;
  return html`<div class="pieces" aria-hidden="true">
    <div class="ways">${ways}</div>
    ${state.marbles.map((marble) => {
      const mark = figure?.includes(marble) ? 'placed' : marble === selected ? 'selected' : '';
      return renderAt(marble, `piece ${mark}`, renderMarble(marble.kind));
    })}
    ${renderAt(cursor, 'cursor')}
  </div>`;
}

export function renderBoard(game: MarblesView, controls: Controls, ways: unknown): TemplateResult {
  const { state, context } = game;
  if (context.match.paused) return html`<div class="field-of-play"></div>`;
  const { tiles } = state;
  return html`<div
    class="field-of-play"
    @pointerdown=${controls.pointer}
    @pointermove=${controls.pointer}
    @pointerup=${controls.pointer}
    @touchmove=${controls.pointer}
    @click=${controls.pointer}
    @contextmenu=${controls.pointer}
  >
    <div class="surround" ?data-steering=${!!controls.selected}></div>
    <div class="map" part="board" .style=${`--columns:${tiles[0].length};--rows:${tiles.length}`}>
      <div
        class="cells"
        role="grid"
        tabindex="0"
        data-focus
        aria-label=${game.text('board')}
        aria-describedby="figure"
        aria-activedescendant="cell-${controls.cursor.x}-${controls.cursor.y}"
      >
        ${renderRows(game, controls)}
      </div>
      ${renderPieces(game, controls, ways)}
    </div>
  </div>`;
}

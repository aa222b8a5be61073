import { html, nothing, type TemplateResult } from 'lit';
import { findFigure } from '../rules/figure.js';
import { hitsLeft, kindOf, pointing, sameCell, tileAt } from '../rules/tiles.js';
import type { Cell } from '../rules/types.js';
import type { Controls } from './controls.js';
import type { MarblesTexts, MarblesView } from './model.js';
import { renderMarble, renderTileMark, tileClass } from './tiles.js';

export function translationTo({ x, y }: Cell): string {
  return `${x * 100}% ${y * 100}%`;
}

export function nameOf(text: MarblesTexts, tile: string, marbleKind?: string): string {
  const direction = pointing(tile);
  const tileName = text(kindOf(tile)!, {
    direction: direction ? text(direction) : '',
    name: tile.toUpperCase(),
    count: hitsLeft(tile),
  });
  if (!marbleKind) return tileName;
  return text('marble', { kind: marbleKind }) + (tile === ' ' ? '' : `, ${tileName}`);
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

export function renderAt(cell: Cell, name: string, content?: unknown): TemplateResult {
  return html`<div class="spot ${name}" .style=${`translate:${translationTo(cell)}`}>
    ${content}
  </div>`;
}

function renderPieces({ state }: MarblesView, controls: Controls, ways: unknown): TemplateResult {
  const figure = state.outcome === 'won' ? findFigure(state.marbles, state.figure) : undefined;
  const { selected, cursor } = controls;
  return html`<div aria-hidden="true">
    ${ways}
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
  return html`<div class="field-of-play">
    <div class="map" part="board" .style=${`--columns:${tiles[0].length};--rows:${tiles.length}`}>
      <div
        class="cells"
        role="grid"
        tabindex="0"
        data-focus
        aria-label=${game.text('board')}
        aria-activedescendant="cell-${controls.cursor.x}-${controls.cursor.y}"
        @pointerdown=${controls.pointer}
        @pointermove=${controls.pointer}
        @click=${controls.pointer}
        @contextmenu=${controls.pointer}
      >
        ${tiles.map(
          (row, y) =>
            html`<div role="row">
              ${[...row].map((_, x) => renderCell(game, controls, { x, y }))}
            </div>`,
        )}
      </div>
      ${renderPieces(game, controls, ways)}
    </div>
  </div>`;
}

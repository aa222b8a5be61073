import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { range } from '../../../core/lists.js';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import { formatDuration, renderIcon, renderReadout } from '../../../shell/index.js';
import { FLAGGED, MINE, OPEN, SWEPT } from '../../rules/right/grid.js';
import type { LumineRightState } from '../../rules/right/types.js';
import type { Controls } from './controls.js';
import type { RightView } from './model.js';

type Face = 'covered' | 'flagged' | 'swept' | 'empty' | 'mine' | 'exploded' | 'wrong' | number;

export function secondsOf({ ticks }: LumineRightState): number {
  return Math.floor(ticks / TICKS_PER_SECOND);
}

/** Mines show only when the game is over. */
export function faceOf({ covers, field, outcome, exploded }: LumineRightState, cell: number): Face {
  const isMine = field[cell] === MINE;
  if (covers[cell] === OPEN) return field[cell] || 'empty';
  if (covers[cell] === SWEPT || outcome === 'won') return 'swept';
  if (covers[cell] === FLAGGED) return outcome === 'lost' && !isMine ? 'wrong' : 'flagged';
  if (cell === exploded) return 'exploded';
  return outcome === 'lost' && isMine ? 'mine' : 'covered';
}

function hintAt({ hint, state }: RightView, cell: number): string | undefined {
  if (cell === hint?.cell) return faceOf(state, cell) === 'flagged' ? 'flagged' : 'safe';
  return hint?.numbers.includes(cell) ? 'proof' : undefined;
}

function renderCell(game: RightView, cell: number, isCursor: boolean): TemplateResult {
  const face = faceOf(game.state, cell);
  const isNumber = typeof face === 'number';
  return html`<div
    role="gridcell"
    part="cell"
    tabindex=${live(isCursor ? 0 : -1)}
    aria-label=${isNumber ? face : game.text(face)}
    data-cell=${cell}
    data-face=${face}
    data-hint=${hintAt(game, cell) ?? nothing}
    ?data-focus=${live(isCursor)}
  >
    ${isNumber ? face : ''}
  </div>`;
}

/** A row is drawn again only if it has changed. The cursor is moved without drawing. */
function renderRow(game: RightView, cursor: number, row: number): unknown {
  const { state, hint, text } = game;
  const cells = range(state.columns).map((x) => row * state.columns + x);
  const faces = cells.map((cell) => faceOf(state, cell)).join();
  return guard(
    [faces, hint, text('covered')],
    () =>
      html`<div role="row">${cells.map((cell) => renderCell(game, cell, cell === cursor))}</div>`,
  );
}

function renderReadouts({ state, context, text }: RightView): TemplateResult {
  const found = state.covers.filter((cover) => cover === FLAGGED || cover === SWEPT).length;
  return html`<div class="readouts">
    ${renderReadout(text('mines'), state.outcome === 'won' ? 0 : state.mines - found, 'mines')}
    ${renderReadout(context.text('time'), formatDuration(secondsOf(state)), 'time')}
    ${renderReadout(context.text('score'), state.score)}
  </div>`;
}

function renderSetUp(game: RightView): TemplateResult {
  const { columns, rows } = game.state;
  return html`<button
    class="tool"
    data-action="set-up"
    title=${game.text('size', { columns, rows })}
    @click=${() => game.showSetUp()}
  >
    ${columns}×${rows}
  </button>`;
}

function renderTools(game: RightView, controls: Controls): TemplateResult {
  const { context, text, fixedSize } = game;
  const toggleFlagMode = (): void => {
    controls.flagMode = !controls.flagMode;
    context.requestUpdate();
  };
  return html`<div class="tools" role="toolbar" aria-label=${text('title')}>
    ${fixedSize || context.occasion ? nothing : renderSetUp(game)} ${game.renderZoom()}
    <button
      class="tool"
      data-action="flag-mode"
      title=${text('flagMode')}
      aria-pressed=${controls.flagMode}
      @click=${toggleFlagMode}
    >
      ${renderIcon('M7 21V4l12 5-12 5')}
    </button>
  </div>`;
}

export function renderBoard(game: RightView, controls: Controls): TemplateResult {
  const { state, context, hint, text } = game;
  const { columns, rows, covers, outcome, sweeper } = state;
  const { cursor } = controls;
  const renderRows = (): unknown[] => range(rows).map((row) => renderRow(game, cursor, row));
  return html`<div
    class="night"
    ?data-over=${outcome !== 'playing'}
    .style=${`--columns:${columns};--rows:${rows}`}
  >
    ${renderReadouts(game)}
    <div class="pan">
      <div class="minefield" part="board">
        <div
          role="grid"
          aria-label=${text('board')}
          @pointerdown=${controls}
          @pointermove=${controls}
          @pointerup=${controls}
          @pointercancel=${controls}
          @mousedown=${controls}
          @click=${controls}
          @focusin=${controls}
          @contextmenu=${controls}
        >
          ${guard([covers, outcome, hint, text('covered')], renderRows)}
        </div>
        <div class="cursor"></div>
        ${sweeper && (context.match.underway || context.isReplaying) ? html`<div class="bar"></div>` : nothing}
      </div>
    </div>
    ${renderTools(game, controls)}
  </div>`;
}

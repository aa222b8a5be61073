import { html, nothing, type TemplateResult } from 'lit';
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

function renderCell(
  { state, hint, text }: RightView,
  controls: Controls,
  cell: number,
): TemplateResult {
  const face = faceOf(state, cell);
  const isNumber = typeof face === 'number';
  const isCursor = cell === controls.cursor;
  return html`<div
    role="gridcell"
    part="cell"
    tabindex=${isCursor ? 0 : -1}
    aria-label=${isNumber ? face : text(face)}
    data-cell=${cell}
    data-face=${face}
    data-hint=${cell === hint?.cell ? 'safe' : hint?.numbers.includes(cell) ? 'proof' : nothing}
    ?data-focus=${isCursor}
  >
    ${isNumber ? face : ''}
  </div>`;
}

function renderPanel(game: RightView, controls: Controls): TemplateResult {
  const { state, context, text } = game;
  const { columns, rows, covers, mines } = state;
  const found = covers.filter((cover) => cover === FLAGGED || cover === SWEPT).length;
  const toggleFlagMode = (): void => {
    controls.flagMode = !controls.flagMode;
    context.requestUpdate();
  };
  return html`<div class="readouts">
    ${
      game.fixedSize || context.occasion
        ? nothing
        : html`<button
            class="tool"
            data-action="set-up"
            title=${text('size', { columns, rows })}
            @click=${() => game.showSetUp()}
          >
            ${columns}×${rows}
          </button>`
    }
    ${renderReadout(text('mines'), state.outcome === 'won' ? 0 : mines - found, 'mines')}
    ${renderReadout(context.text('time'), formatDuration(secondsOf(state)), 'time')}
    ${renderReadout(context.text('score'), state.score)}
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
  const { state, context } = game;
  const { columns, rows } = state;
  const renderRow = (row: number): TemplateResult =>
    html`<div role="row">
      ${range(columns).map((x) => renderCell(game, controls, row * columns + x))}
    </div>`;
  return html`<div class="night">
    ${renderPanel(game, controls)}
    <div class="pan">
      <div class="minefield" part="board" .style=${`--columns:${columns};--rows:${rows}`}>
        <div
          role="grid"
          aria-label=${game.text('board')}
          @pointerdown=${controls}
          @pointerup=${controls}
          @pointercancel=${controls}
          @mousedown=${controls}
          @click=${controls}
          @focusin=${controls}
          @contextmenu=${controls}
        >
          ${range(rows).map(renderRow)}
        </div>
        ${state.sweeper && (context.match.underway || context.isReplaying) ? html`<div class="bar"></div>` : nothing}
      </div>
    </div>
  </div>`;
}

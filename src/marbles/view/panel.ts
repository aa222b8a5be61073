import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration, renderReadout } from '../../shell/index.js';
import { leftOver } from '../rules/scoring.js';
import type { MarblesView } from './model.js';
import { renderMarble } from './tiles.js';

const FEW_MOVES = 3;
const FEW_SECONDS = 10;

function renderFigure({ state: { figure }, text }: MarblesView): TemplateResult {
  const isMarble = (kind: string): boolean => /\d/.test(kind);
  const description = figure.map((row, index) => {
    const names = [...row.trimEnd()].map((kind) => (isMarble(kind) ? kind : text('blank')));
    return text('figureRow', { row: index + 1, marbles: names.join(', ') });
  });
  const columns = Math.max(...figure.map((row) => row.trimEnd().length));
  return html`<div
    class="goal"
    part="figure"
    role="img"
    aria-label="${text('figure')}. ${description.join(' ')}"
  >
    <span>${text('figure')}</span>
    <div class="figure" .style=${`--columns:${columns};--rows:${figure.length}`}>
      ${figure.map((row) =>
        [...row.slice(0, columns)].map((kind) =>
          isMarble(kind) ? renderMarble(kind) : html`<i></i>`,
        ),
      )}
    </div>
  </div>`;
}

function renderCounter({ state, text }: MarblesView): TemplateResult {
  if (state.allowance === null) return renderReadout(text('moves'), state.moves);
  const left = leftOver(state);
  const isFew = left <= (state.timed ? FEW_SECONDS : FEW_MOVES);
  const urgency = isFew && state.moves && state.outcome !== 'won' ? 'urgent' : '';
  return state.timed
    ? renderReadout(text('timeLeft'), formatDuration(left), urgency)
    : renderReadout(text('movesLeft'), left, urgency);
}

/** The level, the figure and the counter: above the map, or beside it where there is room. */
export function renderPanel(game: MarblesView, level: TemplateResult): TemplateResult {
  return html`<div class="panel">
    ${level}${game.context.match.paused ? nothing : renderFigure(game)}${renderCounter(game)}
  </div>`;
}

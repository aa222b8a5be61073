import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { formatDuration, renderReadout, renderStars } from '../../shell/index.js';
import { marblesFeat, rateMarbles } from '../rules/rating.js';
import { leftOver } from '../rules/scoring.js';
import type { MarblesView } from './model.js';
import { describeFigure, wordingOf } from './names.js';
import { renderMarble } from './tiles.js';

const FEW_MOVES = 3;
const FEW_SECONDS = 10;

function renderFigure({ state: { figure }, text }: MarblesView): TemplateResult {
  const columns = Math.max(...figure.map((row) => row.trimEnd().length));
  return html`<div
    id="figure"
    class="goal"
    part="figure"
    role="img"
    aria-label=${describeFigure(text, figure)}
  >
    <span>${text('figure')}</span>
    <div class="figure" .style=${`--columns:${columns};--rows:${figure.length}`}>
      ${figure.map((row) =>
        [...row.slice(0, columns)].map((kind) =>
          /\d/.test(kind) ? renderMarble(kind) : html`<i></i>`,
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

/** The stars go out as par is passed: they are what the next push would earn if it were the last. */
function renderPar({ state, text, context }: MarblesView): TemplateResult | typeof nothing {
  // Training has no clock to show.
  if (state.timed && state.allowance === null) return nothing;

  const moves = state.moves + Number(state.outcome === 'playing');
  const { stars, yardstick } = rateMarbles(
    { ...state, moves },
    context.match.origin.config.puzzle!,
  );
  const count = state.outcome === 'lost' ? 0 : stars;
  const [used, par] = [marblesFeat(state).value, yardstick].map((value) =>
    state.timed ? formatDuration(value) : value,
  );
  return html`<div class="par">
    ${renderStars(count, text('starsInReach', { count }))}
    <span translate="no">${text('againstPar', { used, par })}</span>
  </div>`;
}

/** The level, the figure and the counter: above the map, or beside it where there is room. */
export function renderPanel(game: MarblesView, level: TemplateResult): TemplateResult {
  const { state, text, context } = game;
  const figure = guard([`${state.figure}`, wordingOf(text)], () => renderFigure(game));
  return html`<div class="panel">
    ${level}${context.match.paused ? nothing : figure}
    <div class="counter">${renderCounter(game)}${renderPar(game)}</div>
  </div>`;
}

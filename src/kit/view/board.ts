import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration, renderReadout, runAction, type Action } from '../../shell/index.js';
import { messages } from '../messages.js';
import type { KitView } from './model.js';

function renderScore({ context, definition: { unit = 'points' }, state }: KitView): TemplateResult {
  const score = context.match.scoreIn(state);
  if (unit === 'seconds') return renderReadout(context.text('time'), formatDuration(score));
  const label = unit === 'points' ? context.text('score') : context.translator(messages)(unit);
  return renderReadout(label, context.number(score));
}

function renderActions({ context, text }: KitView): TemplateResult | typeof nothing {
  const actions = context.actions.filter(({ place }) => place === 'board');
  const renderButton = (action: Action): TemplateResult =>
    html`<button
      class="button"
      data-action=${action.id}
      aria-disabled=${!!action.disabled}
      @click=${() => runAction(context, action)}
    >
      ${action.label}
    </button>`;
  if (!actions.length) return nothing;
  return html`<div class="kit-actions" role="toolbar" aria-label=${text('title')}>
    ${actions.map(renderButton)}
  </div>`;
}

export function renderBoard(game: KitView): TemplateResult {
  return html`<div class="kit">
    <div class="kit-table" part="table">
      ${game.safely('render', () => game.definition.render(game.view))}
    </div>
    <div class="kit-bar">${renderScore(game)}${renderActions(game)}</div>
  </div>`;
}

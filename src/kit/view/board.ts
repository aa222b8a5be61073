import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration, renderReadout, runAction, type Action } from '../../shell/index.js';
import { isRace } from '../manifest.js';
import { messages } from '../messages.js';
import type { Clocked } from '../rules/kits-own.js';
import type { KitView } from './model.js';

function renderScore({ context, definition, state, text }: KitView): TemplateResult {
  const [{ unit, texts }, score] = [definition, context.match.scoreIn(state)];
  if (unit === 'seconds') return renderReadout(context.text('time'), formatDuration(score));
  const isKits = unit === 'moves' || unit === 'penalty';
  const isAuthors = (unit === 'more' || unit === 'fewer') && texts.score;
  const label = isKits
    ? context.translator(messages)(unit)
    : isAuthors
      ? text('score')
      : context.text('score');
  return renderReadout(label, context.number(score));
}

function renderReadouts(game: KitView): unknown[] {
  const { context, definition, state } = game;
  const time = definition.rules.clock && formatDuration((state as Clocked).seconds);
  return [
    isRace(definition) ? nothing : renderScore(game),
    time ? renderReadout(context.text('time'), time) : nothing,
  ];
}

function renderActions({ context, definition, text }: KitView): TemplateResult | typeof nothing {
  const actions = context.actions.filter(
    ({ id, place }) => place === 'board' && definition.actions?.[id]?.button !== false,
  );
  const renderButton = (action: Action): TemplateResult =>
    html`<button
      class="button"
      data-action=${action.id}
      aria-disabled=${!!action.disabled}
      aria-pressed=${action.pressed ?? nothing}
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
  const { definition, input } = game;
  return html`<div
    class="kit"
    ?data-clock=${definition.rules.clock}
    ?data-swiped=${definition.swiped}
  >
    <div
      class="kit-table"
      part="table"
      @typed=${input}
      @pointerdown=${input}
      @pointermove=${input}
      @click=${input}
    >
      ${game.safely('render', () => definition.render(game.view))}${input.render()}
    </div>
    <div class="kit-bar">${renderReadouts(game)}${renderActions(game)}</div>
  </div>`;
}

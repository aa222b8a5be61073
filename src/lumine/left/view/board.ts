import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import {
  focusBoard,
  formatDuration,
  renderIcon,
  renderReadout,
  runAction,
  type Action,
} from '../../../shell/index.js';
import { levelOf } from '../../rules/left/pace.js';
import { controlActions } from './controls.js';
import type { LeftView } from './model.js';

/** A button acts when it goes down, and repeats while held. A click without a pointer acts once. */
function renderButton({ context }: LeftView, action: Action): TemplateResult {
  const hold = (event: PointerEvent): void => {
    if (event.button) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    focusBoard(context.root);
    runAction(context, action);
  };
  const click = (event: MouseEvent): void => {
    if (event.detail) return;
    runAction(context, action);
    action.release!();
  };
  const prevent = (event: Event): void => event.preventDefault();
  return html`<button
    class="tool"
    data-control=${action.id}
    title=${action.label}
    aria-label=${action.label}
    @pointerdown=${hold}
    @pointerup=${action.release}
    @pointercancel=${action.release}
    @mousedown=${prevent}
    @contextmenu=${prevent}
    @click=${click}
  >
    ${renderIcon(action.icon)}
  </button>`;
}

export function renderBoard(game: LeftView, gestures: EventListenerObject): TemplateResult {
  const { state, context, text, count } = game;
  const isWaiting = !context.match.moves.length;
  const start = (): void => {
    game.begin();
    focusBoard(context.root);
  };
  const renderButtons = (): TemplateResult[] =>
    controlActions(game).map((action) => renderButton(game, action));
  return html`<div class="night" data-skin=${game.skin.id}>
    <div class="flare"></div>
    <div class="readouts">
      ${renderReadout(context.text('score'), context.number(state.score), 'score')}
      ${renderReadout(text('level'), levelOf(state))} ${renderReadout(text('blawks'), state.blawks)}
      ${renderReadout(context.text('time'), formatDuration(state.ticks / TICKS_PER_SECOND))}
    </div>
    <div class="screen">
      <div
        class="well"
        part="board"
        role="application"
        aria-label=${text('well')}
        tabindex="0"
        data-focus
        ?data-live=${context.match.underway}
        @pointerdown=${gestures}
        @pointermove=${gestures}
        @pointerup=${gestures}
        @pointercancel=${gestures}
      >
        ${game.screen.scene}
      </div>
      ${isWaiting ? html`<button class="button start" @click=${start}>${text('start')}</button>` : nothing}
      ${count ? html`<b class="count">${count}</b>` : nothing}
    </div>
    ${game.settings.buttons ? html`<div class="pad" part="pad" role="toolbar" aria-label=${text('title')} ?data-over=${state.over}>${guard([text('drop')], renderButtons)}</div>` : nothing}
  </div>`;
}

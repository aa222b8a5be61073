import { html, nothing, type TemplateResult } from 'lit';
import { TICKS_PER_SECOND } from '../../../core/rules.js';
import type { Action } from '../../../shell/actions.js';
import { formatDuration } from '../../../shell/clock.js';
import { focusBoard } from '../../../shell/view/focus.js';
import { renderIcon } from '../../../shell/view/icons.js';
import { renderReadout } from '../../../shell/view/readout.js';
import { levelOf } from '../../rules/left/pace.js';
import type { LeftGame } from '../game.js';
import { controlActions } from './controls.js';

/** A button acts when it goes down, and repeats while held. A click without a pointer acts once. */
function renderButton({ shell }: LeftGame, action: Action): TemplateResult {
  const hold = (event: PointerEvent): void => {
    if (event.button) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    focusBoard(shell.root);
    action.run();
  };
  const click = (event: MouseEvent): void => {
    if (event.detail) return;
    action.run();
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

export function renderBoard(game: LeftGame): TemplateResult {
  const { state, shell, text, gestures, count } = game;
  const isWaiting = !shell.session.moves.length;
  const start = (): void => {
    game.begin();
    focusBoard(shell.root);
  };
  return html`<div class="night" data-skin=${game.skin.id}>
    <div class="readouts">
      ${renderReadout(shell.text('score'), shell.number(state.score), 'score')}
      ${renderReadout(text('level'), levelOf(state))} ${renderReadout(text('blawks'), state.blawks)}
      ${renderReadout(shell.text('time'), formatDuration(state.ticks / TICKS_PER_SECOND))}
    </div>
    <div class="screen">
      <div
        class="well"
        part="board"
        role="application"
        aria-label=${text('well')}
        tabindex="0"
        data-focus
        ?data-live=${shell.session.underway}
        @pointerdown=${gestures}
        @pointermove=${gestures}
        @pointerup=${gestures}
        @pointercancel=${gestures}
      >
        ${game.screen.canvas}
      </div>
      ${isWaiting ? html`<button class="button start" @click=${start}>${text('start')}</button>` : nothing}
      ${count ? html`<b class="count">${count}</b>` : nothing}
    </div>
    ${game.settings.buttons ? html`<div class="pad" part="pad" ?data-over=${state.over}>${controlActions(game).map((action) => renderButton(game, action))}</div>` : nothing}
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { isOutdated } from '../../shell/index.js';
import type { OpenGame } from '../open-game.js';
import { describePlayed, renderBack } from './controls.js';
import { focusBack } from './focus.js';
import type { TodayModel } from './model.js';
import { renderPicture } from './picture.js';

function renderFailure({ wording }: TodayModel, open: OpenGame): TemplateResult {
  const retry = ({ target }: Event): void => {
    focusBack((target as Element).getRootNode() as ShadowRoot);
    void open.load();
  };
  const [cause, remedy, run] = isOutdated()
    ? (['outdated', 'reload', (): void => location.reload()] as const)
    : (['failed', 'retry', retry] as const);
  return html`<p role="alert">${wording.text(cause, { game: wording.title(open.entry) })}</p>
    <button class="button primary" data-action=${remedy} @click=${run}>
      ${wording.text(remedy)}
    </button>`;
}

function renderWaiting(model: TodayModel, open: OpenGame): TemplateResult {
  const game = model.wording.title(open.entry);
  const message =
    open.status === 'failed'
      ? renderFailure(model, open)
      : html`<p role="status">${model.wording.text('loading', { game })}</p>`;
  return html`<div class="waiting">${renderPicture(open.entry)}${message}</div>`;
}

export function renderPlaying(model: TodayModel, open: OpenGame): TemplateResult {
  return html`<div class="bar" part="header">
      ${renderBack(model)}
      <p class="tally">${describePlayed(model, open.day ?? model.progress.today)}</p>
    </div>
    ${open.status === 'loaded' ? open.element : renderWaiting(model, open)}
    ${open.isBegun ? nothing : html`<slot name="start"></slot>`}`;
}

import { html, type TemplateResult } from 'lit';
import type { OpenGame } from '../open-game.js';
import { describePlayed, renderBack } from './controls.js';
import { focusBack } from './focus.js';
import type { TodayModel } from './model.js';
import { renderPicture } from './picture.js';

function renderWaiting(model: TodayModel, open: OpenGame): TemplateResult {
  const { wording } = model;
  const game = wording.title(open.entry);
  const retry = ({ target }: Event): void => {
    focusBack((target as Element).getRootNode() as ShadowRoot);
    void open.load();
  };
  const message =
    open.status === 'failed'
      ? html`<p role="alert">${wording.text('failed', { game })}</p>
          <button class="button primary" data-action="retry" @click=${retry}>
            ${wording.text('retry')}
          </button>`
      : html`<p role="status">${wording.text('loading', { game })}</p>`;
  return html`<div class="waiting">${renderPicture(open.entry)}${message}</div>`;
}

export function renderPlaying(model: TodayModel, open: OpenGame): TemplateResult {
  return html`<div class="bar" part="header">
      ${renderBack(model)}
      <p class="tally">${describePlayed(model, open.day ?? model.progress.today)}</p>
    </div>
    ${open.status === 'loaded' ? open.element : renderWaiting(model, open)}`;
}

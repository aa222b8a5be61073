import { html, nothing, type TemplateResult } from 'lit';
import { renderIcon } from '../../shell/index.js';
import { icons } from './icons.js';
import type { TodayModel } from './model.js';

export function renderShare(model: TodayModel): TemplateResult {
  const { share, shared, wording } = model;
  const isCopied = shared?.way === 'copied';
  return html`<button class="button primary" data-action="share" @click=${share}>
      ${renderIcon(isCopied ? icons.tick : icons.share)}
      <span aria-live="polite">${wording.text(isCopied ? 'copied' : 'share')}</span>
    </button>
    ${shared?.way === 'manual' ? renderManualShare(model) : nothing}`;
}

function renderManualShare({ shared, wording }: TodayModel): TemplateResult {
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<label class="manual">
    <span role="alert">${wording.text('copy')}</span>
    <textarea readonly rows="4" .value=${shared!.text} @focus=${selectAll}></textarea>
  </label>`;
}

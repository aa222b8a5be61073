import { html, nothing, type TemplateResult } from 'lit';
import { renderIcon } from '../../shell/index.js';
import { icons } from './icons.js';
import type { TodayModel } from './model.js';

export function renderBack({ navigation, wording }: TodayModel): TemplateResult {
  return html`<button class="tool back" data-action="back" @click=${() => navigation.back()}>
    ${renderIcon(icons.left)}${wording.text('back')}
  </button>`;
}

export function renderShare(model: TodayModel): TemplateResult {
  const { sharing, wording } = model;
  return html`<button
      class="button primary"
      data-action="share"
      @click=${() => sharing.share(model)}
    >
      ${renderIcon(sharing.isCopied ? icons.tick : icons.share)}
      <span aria-live="polite">${wording.text(sharing.isCopied ? 'copied' : 'share')}</span>
    </button>
    ${sharing.manualText ? renderManualShare(model) : nothing}`;
}

function renderManualShare({ sharing, wording }: TodayModel): TemplateResult {
  const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
  return html`<label class="manual">
    <span role="alert">${wording.text('copy')}</span>
    <textarea readonly rows="4" .value=${sharing.manualText} @focus=${selectAll}></textarea>
  </label>`;
}

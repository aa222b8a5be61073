import { html, nothing, type TemplateResult } from 'lit';
import type { ScreenContext } from '../contract/context.js';
import type { CommonSettings } from '../contract/settings.js';
import type { messages } from '../text/messages.js';
import { languageFor, type KeyOf, type Translate } from '../text/translation.js';
import { icons, renderIcon } from './icons.js';

interface FrameOptions {
  title: string | undefined;
  language: string;
  settings: Partial<CommonSettings>;
  keyboard: EventListenerObject | undefined;
  guard: EventListenerObject | undefined;
}

export function renderFrame(content: TemplateResult, options: FrameOptions): TemplateResult {
  const { title, language, settings, keyboard, guard } = options;
  return html`<div
    class="frame"
    part="frame"
    role="group"
    aria-label=${title ?? nothing}
    lang=${languageFor(language, 'shell.menu')}
    tabindex="-1"
    data-theme=${settings.theme}
    ?data-still=${settings.animation === false}
    @keydown=${keyboard}
    @keypress=${keyboard}
    @keyup=${keyboard}
  >
    <div class="spoken announcement" role="status"></div>
    <div class="spoken explanation" aria-live="polite" aria-atomic="true"></div>
    <div
      class="inside"
      @pointerdown=${guard}
      @pointerup=${guard}
      @click=${guard}
      @keydown=${guard}
      @keyup=${guard}
    >
      ${content}
    </div>
  </div>`;
}

export function renderStatus(
  { voice, text }: ScreenContext,
  goal: string,
  isAtStart: boolean,
): TemplateResult {
  if (voice.notice) {
    return html`<p class="notice" title=${voice.notice}>${voice.notice}</p>
      <button class="tool" aria-label=${text('dismiss')} @click=${() => voice.dismiss()}>
        ${renderIcon(icons.close)}
      </button>`;
  }
  return html`<p>
    ${voice.status || (isAtStart ? html`<slot name="start">${goal}</slot>` : goal)}
  </p>`;
}

export function renderCover(
  title: string,
  detail: string | TemplateResult,
  label: string,
  run: () => unknown,
  part?: string,
): TemplateResult {
  return html`<div class="cover" part=${part ?? nothing}>
    <strong>${title}</strong>
    <p>${detail}</p>
    <button class="button primary" @click=${run}>${label}</button>
  </div>`;
}

/** What stands in place of a screen that is slow to open, or has failed to. */
export function renderInterlude(
  text: Translate<KeyOf<typeof messages>>,
  failure: string,
  retry: () => void,
): TemplateResult {
  return failure
    ? html`<div class="stage" role="alert">
        ${renderCover(text('cannotOpen'), failure, text('retry'), retry)}
      </div>`
    : html`<p class="cover" role="status">${text('loading')}</p>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { ScreenContext } from '../contract/context.js';
import type { CommonSettings } from '../contract/settings.js';
import { isOutdated } from '../page/outdated.js';
import type { messages } from '../text/messages.js';
import { languageFor, type KeyOf, type Translate } from '../text/translation.js';
import { icons, renderIcon } from './icons.js';

interface FrameOptions {
  title?: string;
  language: string;
  settings: Partial<CommonSettings>;
  keyboard?: EventListenerObject;
  guard?: EventListenerObject;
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

function renderReload({ text, store }: ScreenContext): TemplateResult {
  const reload = (): Promise<void> => store.saved.then(() => location.reload());
  return html`<button class="button" data-action="reload" @click=${reload}>
    ${text('reload')}
  </button>`;
}

export function renderStatus(
  context: ScreenContext,
  goal: string,
  isAtStart: boolean,
): TemplateResult {
  const { voice, text } = context;
  if (voice.notice) {
    return html`<p class="notice" title=${voice.notice}>${voice.notice}</p>
      ${isOutdated() ? renderReload(context) : nothing}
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
  if (!failure) return html`<p class="cover" role="status">${text('loading')}</p>`;
  const cover = isOutdated()
    ? renderCover(text('cannotOpen'), text('outdated'), text('reload'), () => location.reload())
    : renderCover(text('cannotOpen'), failure, text('retry'), retry);
  return html`<div class="stage" role="alert">${cover}</div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Shell } from '../shell.js';
import { languageFor } from '../translation.js';
import { icons, renderIcon } from './icons.js';
import { renderToolbar } from './toolbar.js';

export function renderFrame(shell: Shell): TemplateResult {
  const { theme, animation } = shell.settings;
  const keyboard = shell.failure ? nothing : shell.keyboard;
  return html`<div
    class="frame"
    part="frame"
    role="group"
    aria-label=${shell.game?.title ?? nothing}
    lang=${languageFor(shell.language, 'shell.menu')}
    tabindex="-1"
    data-theme=${theme}
    ?data-still=${!animation}
    @keydown=${keyboard}
    @keypress=${keyboard}
    @keyup=${keyboard}
  >
    ${shell.failure ? renderFailure(shell) : renderGame(shell)}
    <div class="spoken" role="status">${shell.announcement}</div>
  </div>`;
}

function renderGame(shell: Shell): TemplateResult {
  return html`${renderToolbar(shell)}${shell.occasion?.render()}
    <div class="stage" part="stage">
      <div class="board" ?inert=${shell.paused}>${shell.game.render()}</div>
      ${shell.paused ? renderPause(shell) : shell.ending?.render()}
    </div>
    <div class="status" part="status">${shell.replay?.render() ?? renderStatus(shell)}</div>
    ${shell.dialogs.map((dialog) => dialog.render())}`;
}

function renderStatus(shell: Shell): TemplateResult {
  const dismiss = (): void => {
    shell.notice = '';
    shell.requestUpdate();
  };
  if (shell.notice) {
    return html`<p class="notice" title=${shell.notice}>${shell.notice}</p>
      <button class="tool" aria-label=${shell.text('dismiss')} @click=${dismiss}>
        ${renderIcon(icons.close)}
      </button>`;
  }
  const { goal } = shell.game;
  const start = shell.session.moves.length ? goal : html`<slot name="start">${goal}</slot>`;
  return html`<p>${shell.status || start}</p>`;
}

function renderCover(
  title: string,
  detail: string,
  label: string,
  run: () => void,
): TemplateResult {
  return html`<div class="cover">
    <strong>${title}</strong>
    <p>${detail}</p>
    <button class="button primary" @click=${run}>${label}</button>
  </div>`;
}

function renderPause(shell: Shell): TemplateResult {
  return renderCover(shell.text('paused'), '', shell.text('resume'), () => shell.element.resume());
}

function renderFailure({ text, failure, element }: Shell): TemplateResult {
  return html`<div class="stage" role="alert">
    ${renderCover(text('cannotOpen'), failure, text('retry'), () => element.reopen())}
  </div>`;
}

import { html, type TemplateResult } from 'lit';
import type { PlayHost } from './play-host.js';
import { icons, renderIcon } from '../view/icons.js';
import { messages } from './messages.js';

/** The panel over a finished game. `content` has a heading with the id `ending-title`. */
export function renderEndingPanel(
  host: PlayHost,
  content: TemplateResult,
  pointsAtBoard = false,
): TemplateResult {
  const label = host.context.translator(messages)('showBoard');
  return html`<div
    class="ending"
    part="ending"
    role="group"
    aria-labelledby="ending-title"
    tabindex="-1"
    ?data-points-at-board=${pointsAtBoard}
  >
    ${content}
    <button class="tool" aria-label=${label} @click=${() => host.ending.hide()}>
      ${renderIcon(icons.close)}
    </button>
  </div>`;
}

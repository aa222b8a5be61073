import { html, type TemplateResult } from 'lit';
import { icons, renderIcon } from '../../shell/index.js';
import { markTaught } from './asking.js';
import type { QombiView } from './model.js';

/** Offers the tutorial to a newcomer, without standing in the way of one who knows the game. */
export function renderWelcome(game: QombiView): TemplateResult {
  const { context, text } = game;
  const learn = async (): Promise<void> => {
    await context.showDialog(async () => (await import('../learn/tutorial.js')).tutorial(game));
    markTaught(game, 'tutorial');
  };
  return html`<div class="welcome">
    <b>${text('welcome')}</b>
    <button class="button primary" data-action="learn" @click=${learn}>${text('learnNow')}</button>
    <button
      class="tool"
      aria-label=${context.text('dismiss')}
      @click=${() => markTaught(game, 'tutorial')}
    >
      ${renderIcon(icons.close)}
    </button>
  </div>`;
}

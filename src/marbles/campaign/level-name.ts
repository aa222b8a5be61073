import { html, type TemplateResult } from 'lit';
import type { CampaignView } from './model.js';

export function renderLevel(game: CampaignView): TemplateResult {
  const { state, entry, campaign, text } = game;
  const name = html`<b
      >${text(game.context.occasion && !entry ? 'dailyLevel' : 'level', { level: state.level })}</b
    >
    <span class="chapter">${entry?.chapter.name}</span>`;
  if (!game.roams) return html`<div class="level">${name}</div>`;
  const lights = campaign.levels
    .filter(({ chapter }) => chapter === entry?.chapter)
    .map((other) => html`<i class=${campaign.light(other)} ?data-current=${other === entry}></i>`);
  return html`<button
    class="level"
    title=${text('levels')}
    @click=${() => game.showDialog('levelsDialog')}
  >
    ${name}<span class="lights">${lights}</span>
  </button>`;
}

import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { CampaignView } from './model.js';

function renderLights({ campaign, entry }: CampaignView): TemplateResult[] {
  return campaign.levels
    .filter(({ chapter }) => chapter === entry?.chapter)
    .map((other) => html`<i class=${campaign.light(other)} ?data-current=${other === entry}></i>`);
}

export function renderLevel(game: CampaignView): TemplateResult {
  const { entry, campaign, text, levelNumber: level } = game;
  const { day, config } = game.context.match.origin;
  if (game.context.room) return html``;
  const name = html`<b>${text(day && !config.level ? 'dailyLevel' : 'level', { level })}</b>
    <span class="chapter">${entry?.chapter.name}</span>`;
  if (!game.roams) return html`<div class="level">${name}</div>`;
  return html`<button
    class="level"
    title=${text('levels')}
    @click=${() => game.showDialog('levelsDialog')}
  >
    ${name}<span class="lights">${guard([entry, campaign.solved], () => renderLights(game))}</span>
  </button>`;
}

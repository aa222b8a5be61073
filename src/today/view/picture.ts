import { html, type TemplateResult } from 'lit';
import type { CatalogueEntry } from '../../catalogue.js';
import type { TodayModel } from './model.js';

export function renderPicture({ late }: TodayModel, game: CatalogueEntry): TemplateResult {
  return html`<span class="picture" part="picture" data-picture=${game.name} aria-hidden="true">
    ${late?.renderArt(game)}
  </span>`;
}

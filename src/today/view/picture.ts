import { html, type TemplateResult } from 'lit';
import type { CatalogueEntry } from '../../catalogue.js';
import { renderArt } from './art.js';

export function renderPicture(game: CatalogueEntry): TemplateResult {
  return html`<span class="picture" part="picture" data-picture=${game.name} aria-hidden="true">
    ${renderArt(game)}
  </span>`;
}

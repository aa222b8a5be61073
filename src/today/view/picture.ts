import { html, svg, type TemplateResult } from 'lit';
import type { CatalogueEntry } from '../../catalogue.js';
import { ownGames, type OwnGame } from '../../shell/index.js';
import { renderArt } from './art.js';

/** Without a picture of its own, a game has its initial on a tile. */
function renderOwnArt({ picture, title }: OwnGame): TemplateResult {
  const initial = svg`<rect x="-28" y="-28" width="56" height="56" rx="10" fill="#fffefb" transform="rotate(-6)" />
    <text y="12" font-size="34" fill="#23262d">${[...title][0]}</text>`;
  return html`<svg viewBox="-80 -50 160 100">${picture ?? initial}</svg>`;
}

export function renderPicture(game: CatalogueEntry): TemplateResult {
  const own = ownGames().get(game.name);
  return html`<span class="picture" part="picture" data-picture=${game.name} aria-hidden="true">
    ${own ? renderOwnArt(own) : renderArt(game)}
  </span>`;
}

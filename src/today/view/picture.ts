import { html, svg, type TemplateResult } from 'lit';
import type { CatalogueEntry } from '../../catalogue.js';
import { ownGames } from '../../shell/index.js';
import { BUILT_IN } from '../built-in.js';

/** Without a picture of its own, a game has its initial on a tile. */
function renderInitial(title: string): TemplateResult {
  return svg`<rect x="-28" y="-28" width="56" height="56" rx="10" fill="#fffefb" transform="rotate(-6)" />
    <text y="12" font-size="34" fill="#23262d">${[...title][0]}</text>`;
}

export function renderPicture({ name, title }: CatalogueEntry): TemplateResult {
  const { ground, art = ownGames().get(name)?.picture ?? renderInitial(title) } =
    BUILT_IN[name] ?? {};
  return html`<span
    class="picture"
    part="picture"
    data-picture=${name}
    aria-hidden="true"
    .style=${ground ? `--ground:${ground}` : ''}
  >
    <svg viewBox="-80 -50 160 100">${art}</svg>
  </span>`;
}

import { html, svg, type TemplateResult } from 'lit';
import { cellsMatching, marblesOf } from '../rules/tiles.js';
import type { Puzzle } from '../rules/types.js';

/** A level in small, with few nodes: a set may have a hundred. */
export function renderThumbnail({ map }: Puzzle): TemplateResult {
  const squares = (pattern: RegExp): string =>
    cellsMatching(map, pattern)
      .map(({ x, y }) => `M${x} ${y}h1v1h-1z`)
      .join('');
  return html`<svg viewBox="0 0 ${map[0].length} ${map.length}" aria-hidden="true">
    <path class="ground" d=${squares(/[^.]/)} />
    <path class="solid" d=${squares(/[abc]/)} />
    <path class="special" d=${squares(/[^\d .abc]/)} />
    ${marblesOf(map).map(
      ({ x, y, kind }) => svg`<circle cx=${x + 0.5} cy=${y + 0.5} r=".45" data-kind=${kind} />`,
    )}
  </svg>`;
}

import { css, html, svg, type TemplateResult } from 'lit';
import { cellsMatching, marblesOf } from '../rules/tiles.js';
import type { Puzzle } from '../rules/types.js';

/** The shape of each kind of tile, from its top left corner. */
const LAYERS: [name: string, tiles: RegExp, shape: string][] = [
  ['ground', /[^.]/, 'h1v1h-1z'],
  ['solid', /[abc]/, 'h1v1h-1z'],
  ['brittle', /[ABC]/, 'h1v1h-1z'],
  ['portal', /[w-z]/, 'm.5 .05l.45 .45-.45 .45-.45-.45z'],
  ['sign', /u/i, 'm.5 .15l.35 .7h-.7z'],
  ['sign', /d/i, 'm.5 .85l.35-.7h-.7z'],
  ['sign', /l/i, 'm.15 .5l.7 .35v-.7z'],
  ['sign', /r/i, 'm.85 .5l-.7 .35v-.7z'],
];

export const thumbnailStyles = css`
  .thumbnail {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    padding: 6%;
    background: var(--marbles-table, var(--table));
  }
  .thumbnail .ground {
    fill: var(--marbles-floor, var(--floor));
  }
  .thumbnail .solid {
    fill: var(--marbles-wall, var(--wall));
  }
  .thumbnail .brittle {
    fill: #c9573a;
  }
  .thumbnail .portal {
    fill: #6a45d9;
  }
  .thumbnail .sign {
    fill: var(--ink);
  }
  .thumbnail circle {
    fill: var(--glass, #fff);
    stroke: #0008;
    stroke-width: 0.08;
  }
`;

/** A level in small, with few nodes: a set may have a hundred. */
export function renderThumbnail({ map }: Puzzle): TemplateResult {
  const layers = LAYERS.flatMap(([name, tiles, shape]) => {
    const shapes = cellsMatching(map, tiles).map(({ x, y }) => `M${x} ${y}${shape}`);
    return shapes.length ? svg`<path class=${name} d=${shapes.join('')} />` : [];
  });
  const marbles = marblesOf(map).map(
    ({ x, y, kind }) => svg`<circle cx=${x + 0.5} cy=${y + 0.5} r=".48" data-kind=${kind} />`,
  );
  return html`<svg
    class="thumbnail"
    viewBox="0 0 ${map[0].length} ${map.length}"
    aria-hidden="true"
  >
    ${layers}${marbles}
  </svg>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { renderIcon } from '../../shell/index.js';
import type { TileSet } from '../formats/levelset.js';
import { hitsLeft, kindOf, pointing } from '../rules/tiles.js';
import { marblesIcons } from './icons.js';

/** How often the material's noise changes across and down. */
const GRAIN: Record<TileSet, string> = { stone: '.09 .11', metal: '.002 .9', wood: '.006 .14' };

export function renderGrain(tileSet: TileSet): TemplateResult {
  return html`<svg class="grain" aria-hidden="true">
    <filter id="grain" x="0" y="0" width="1" height="1">
      <feTurbulence type="fractalNoise" baseFrequency=${GRAIN[tileSet]} numOctaves="3" />
      <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 .5 0 0 0 -.19" />
    </filter>
    <rect width="100%" height="100%" filter="url(#grain)" />
  </svg>`;
}

export function tileClass(tile: string): string {
  return `tile ${kindOf(tile)} ${pointing(tile) ?? ''}`;
}

/** What is drawn on a tile. */
export function renderTileMark(tile: string): unknown {
  const kind = kindOf(tile);
  if (kind === 'arrow' || kind === 'gate') return renderIcon(marblesIcons[kind]);
  if (kind === 'teleport') return html`<b aria-hidden="true">${tile.toUpperCase()}</b>`;
  if (kind !== 'crumbling') return nothing;
  return html`${renderIcon(marblesIcons.crumbling)}<b aria-hidden="true">${hitsLeft(tile)}</b>`;
}

/** The digit is drawn by CSS: it repeats what the cell's name says. */
export function renderMarble(kind: string): TemplateResult {
  return html`<i class="marble" part="marble" data-kind=${kind}></i>`;
}

import { css, html, type TemplateResult } from 'lit';
import { sameCell } from '../rules/tiles.js';
import type { Push } from '../rules/types.js';
import { renderAt } from './board.js';
import type { Controls } from './controls.js';

export const wayStyles = css`
  .way {
    --disc: #14181dd9;
    --chevron: #fff;
  }
  .way.up {
    rotate: -90deg;
  }
  .way.down {
    rotate: 90deg;
  }
  .way.left {
    rotate: 180deg;
  }
  .way::before,
  .way::after {
    position: absolute;
    inset: 19%;
    content: '';
    forced-color-adjust: none;
  }
  .way::before {
    border-radius: 50%;
    background: var(--disc);
  }
  .way::after {
    background: var(--chevron);
    clip-path: polygon(33% 29%, 42% 20%, 72% 50%, 42% 80%, 33% 71%, 54% 50%);
  }
  .hinted {
    --disc: #ffd23e;
    --chevron: #14181d;
    scale: 1.1;
    animation: hinted 0.5s 4 alternate;
  }
  .hinted::before {
    box-shadow: 0 0 0 3px #14181d;
  }
  @keyframes hinted {
    to {
      scale: 1.45;
    }
  }
  .landing::before {
    margin: 12%;
    border: 2px dashed var(--ink);
    border-radius: 50%;
    content: '';
  }
`;

/** Where the selected marble can go, and where it would come to rest. */
export function renderWays({ ways, selected }: Controls, hint?: Push): TemplateResult {
  const hinted = hint && sameCell(hint, selected) && hint.direction;
  const long = ways.filter(({ path }) => path.length > 2);
  return html`${long.map(({ path }) => renderAt(path.at(-1)!, 'landing'))}
  ${ways.map(({ path, direction }) =>
    renderAt(path[1], `way ${direction} ${direction === hinted ? 'hinted' : ''}`),
  )}`;
}

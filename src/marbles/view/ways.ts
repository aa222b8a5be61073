import { css, html, type TemplateResult } from 'lit';
import { renderIcon } from '../../shell/index.js';
import { sameCell } from '../rules/tiles.js';
import type { Push } from '../rules/types.js';
import { renderAt } from './board.js';
import type { Controls } from './controls.js';

const CHEVRON = 'M9 6l6 6-6 6';

export const wayStyles = css`
  .way .icon {
    width: 62%;
    height: 62%;
    margin: auto;
    border-radius: 50%;
    background: #14181dd9;
    color: #fff;
    stroke-width: 3;
  }
  .hinted .icon {
    background: #ffd23e;
    box-shadow: 0 0 0 3px #14181d;
    color: #14181d;
    scale: 1.1;
    animation: hinted 0.5s 4 alternate;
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
  return html`${ways.map(({ path }) => renderAt(path.at(-1)!, 'landing'))}
  ${ways.map(({ path, direction }) =>
    renderAt(
      path[1],
      `way ${direction} ${direction === hinted ? 'hinted' : ''}`,
      renderIcon(CHEVRON),
    ),
  )}`;
}

import { css } from 'lit';
import { starStyles } from '../../shell/index.js';
import { WIDE } from '../measures.js';
import { dayStyles } from './day-styles.js';

/** Art, results, the archive, and what follows a game. */
const ownStyles = css`
  .picture svg {
    position: absolute;
    top: 50%;
    left: 50%;
    height: var(--art, 100%);
    overflow: visible;
    aspect-ratio: 1.6;
    translate: -50% -50%;
    font:
      700 12px system-ui,
      sans-serif;
    text-anchor: middle;
    stroke-linecap: round;
    stroke-linejoin: round;
    transition: scale 0.25s;
  }
  .piece {
    filter: drop-shadow(0 1px 1.2px #0007);
  }
  h3 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 10px;
    padding: 9px 4px;
    font-size: 16px;
  }
  .manual,
  textarea {
    width: 100%;
    font: inherit;
    font-size: 13px;
  }
  .archive {
    padding-top: 2px;
  }
  .archive .bar {
    grid-column: 1 / -1;
    margin: 0 -10px;
    padding-top: 0;
    border-bottom: 1px solid var(--line);
    font-size: 12px;
  }
  .archive .back {
    font-size: 15px;
  }
  .after {
    display: grid;
    gap: 6px;
  }
  .next {
    align-items: center;
    gap: 10px;
    padding-right: 8px;
  }
  .next b {
    flex: 1;
  }
  .next .picture {
    width: 68px;
    height: 44px;
  }
  .result {
    flex-wrap: wrap;
    column-gap: 6px;
  }
  .result .stars {
    font-size: 18px;
  }
  .streak {
    font-size: 14px;
    font-weight: 700;
  }
  .streak .icon {
    fill: light-dark(#d9540b, #ffa24d);
    stroke: none;
  }
  .marks {
    forced-color-adjust: none;
  }
  .marks i {
    width: var(--mark, 7px);
    height: var(--mark, 7px);
    border-radius: 50%;
    background: var(--muted);
  }
  .marks [data-mark='none'] {
    scale: 0.4;
  }
  .marks [data-mark='done'] {
    background: var(--accent);
  }
  .marks [data-mark='late'] {
    border: 1.5px solid var(--accent);
    background: none;
  }
  .marks [data-mark='lost'] {
    height: 2px;
    border-radius: 0;
    rotate: -45deg;
  }
  @container frame (width >= ${WIDE}px) {
    .archive {
      grid-template-columns: 294px minmax(0, 1fr);
      gap: 12px 24px;
      padding-top: 2px;
    }
    .archive .bar {
      margin: 0 -24px;
    }
    .archive .cards {
      grid-template-columns: repeat(auto-fill, minmax(270px, 1fr));
    }
    .archive .card .picture {
      --art: 74px;
      width: 104px;
    }
  }
`;

export function adoptStyles(root: ShadowRoot): void {
  const sheets = [starStyles, dayStyles, ownStyles].map(({ styleSheet }) => styleSheet!);
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...sheets];
}

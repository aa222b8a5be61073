import { css } from 'lit';
import { NARROW_LAYOUT, WIDE, WIDE_LAYOUT } from '../measures.js';

export const cardStyles = css`
  .cards {
    display: grid;
    grid-template-columns: repeat(var(--columns, 1), minmax(0, 1fr));
    gap: ${NARROW_LAYOUT.gap}px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .cards > li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: 1fr auto;
  }
  .lock::slotted(*) {
    position: absolute;
    top: 6px;
    left: 6px;
    padding: 2px 8px;
    border-radius: 12px;
    background: var(--surface);
    font-size: 12px;
    font-weight: 700;
  }
  .unfinished {
    display: flex;
    align-items: center;
    min-height: 36px;
    padding: 0 10px;
    color: var(--accent-text);
    font-size: 14px;
    font-weight: 600;
    text-align: left;
    text-decoration: underline;
  }
  .card,
  .next {
    display: flex;
    width: 100%;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.85);
    background: color-mix(in srgb, var(--surface), light-dark(#fff8, #ffffff14));
    color: inherit;
    text-align: left;
    text-decoration: none;
  }
  .card {
    position: relative;
    height: 100%;
    min-height: ${NARROW_LAYOUT.card}px;
    align-items: stretch;
    box-shadow: 0 1px 2px #0001;
    transition: box-shadow 0.2s;
  }
  .card .picture {
    --art: min(92px, 22cqw);
    width: min(132px, 30cqw);
  }
  .about {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    padding: 9px 10px;
  }
  .row {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
  }
  .card strong {
    font-size: min(17px, 5.2cqw);
    line-height: 22px;
    letter-spacing: -0.01em;
  }
  .summary {
    display: flex;
    flex: 1;
    align-items: center;
    padding-bottom: 3px;
    color: var(--muted);
    font-size: 13px;
    line-height: 16px;
  }
  .summary:has(> small) {
    flex-wrap: wrap;
    align-content: center;
    column-gap: 8px;
  }
  .summary > small {
    font-size: 12px;
    line-height: 13px;
  }
  .summary b {
    color: var(--text);
    font-weight: 600;
  }
  .result,
  .streak,
  .state,
  .marks {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  .card .icon {
    width: 16px;
    height: 16px;
    stroke-width: 2.6;
  }
  .state {
    min-height: 26px;
    color: var(--accent-text);
    font-size: 13px;
    font-weight: 700;
    white-space: nowrap;
  }
  [data-state='play'],
  [data-state='continue'] {
    padding: 0 min(14px, 3cqw);
    border: 1.5px solid;
    border-radius: 20px;
  }
  [data-state='play'] {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  [data-state='lost'] {
    color: var(--muted);
  }
  @media (hover) {
    .card:hover,
    .next:hover {
      box-shadow: 0 4px 14px #0003;
    }
    .card:hover .picture svg {
      scale: 1.06;
    }
  }
  @container frame (width >= ${WIDE}px) {
    .front .cards {
      --mark: 9px;
      gap: ${WIDE_LAYOUT.gap}px;
    }
    .front [data-columns='2'] {
      --columns: 2;
    }
    .front [data-columns='3'] {
      --columns: 3;
    }
    .front .card {
      flex-direction: column;
      min-height: ${WIDE_LAYOUT.card}px;
    }
    .front .card .picture {
      --art: min(140px, 18cqw);
      width: 100%;
      height: 144px;
    }
    .front .about {
      padding: 12px min(16px, 1.5cqw);
    }
    .front .card strong {
      font-size: clamp(16px, 2.2cqw, 20px);
    }
    .front .state {
      min-height: 30px;
    }
  }
`;

import { css } from 'lit';

/** Results on the cards, and what follows a game. */
export const resultStyles = css`
  .manual,
  textarea {
    width: 100%;
    font: inherit;
    font-size: 13px;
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
`;

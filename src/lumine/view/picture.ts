import { css, html, type TemplateResult } from 'lit';
import { DEFUSED_MINE, TICK } from './defused-mine.js';

/**
 * A small scene from either game. `o` and `x` are light and dark blocks, in capitals when marked,
 * and `b` is a bomb. `#` is a covered cell, `*` a swept mine, `s` a safe cell, a digit a number.
 */
export function renderPicture(rows: string[]): TemplateResult {
  return html`<span class="sketch" aria-hidden="true" .style=${`--across:${rows[0].length}`}>
    ${[...rows.join('')].map((sign) => html`<i data-sign=${sign}></i>`)}
  </span>`;
}

export const pictureStyles = css`
  .sketch {
    position: relative;
    display: grid;
    grid-template-columns: repeat(var(--across), var(--tile, 20px));
    grid-auto-rows: var(--tile, 20px);
    gap: 2px;
    padding: 6px;
    border-radius: 8px;
    forced-color-adjust: none;
    background: #090d1f;
    font-size: calc(var(--tile, 20px) * 0.62);
  }
  .sketch i {
    display: grid;
    place-content: center;
    border-radius: 18%;
    background: #ffffff0d;
    color: #7cc7ff;
    font-style: normal;
    font-weight: 800;
    line-height: 1;
  }
  .sketch :is([data-sign='o' i], [data-sign='b']) {
    background: linear-gradient(#fff6dc, #ffcf70);
  }
  .sketch [data-sign='x' i] {
    background: #12307a;
    box-shadow: inset 0 0 0 2px #4f9dff;
  }
  .sketch :is([data-sign='O'], [data-sign='X'], [data-sign='b']) {
    box-shadow:
      0 0 0 1.5px #fff,
      0 0 10px #fffa;
  }
  .sketch :is([data-sign='#'], [data-sign='s']) {
    background: linear-gradient(#5b86f0, #3556c4);
  }
  .sketch [data-sign='s'] {
    box-shadow: inset 0 0 0 3px #8dffc0;
  }
  .sketch [data-sign='*'] {
    background: ${DEFUSED_MINE};
  }
  .sketch :is([data-sign='*'], [data-sign='b'])::after {
    content: '';
    width: 0.7em;
    height: 0.7em;
    background: #1c1400;
    rotate: 45deg;
  }
  .sketch i[data-sign='*']::after {
    width: 0.6em;
    height: 0.6em;
    background: #c4fff0;
    clip-path: ${TICK};
    rotate: none;
  }
  .sketch :is([data-sign='1'], [data-sign='2'], [data-sign='3'])::after {
    content: attr(data-sign);
  }
  .sketch [data-sign='2'] {
    color: #7df0a8;
  }
  .sketch [data-sign='3'] {
    color: #ff94a4;
  }
`;

import { css } from 'lit';

export const styles = css`
  .quimbee {
    --table: var(--quimbee-table, light-dark(#5d2630, #2f171d));
    --paper: var(--quimbee-paper, light-dark(#fdf8e9, #2b2c31));
    --ink: var(--quimbee-ink, light-dark(#1c3c94, #b5ceff));
    --print: light-dark(#3d372e, #e8e2d3);
    --rule: light-dark(#d9cfb6, #4b4c53);
    --offer: light-dark(#fbe9a9, #4f4420);
    --brass: #f2cd7b;
    --cell: 64px;
    display: grid;
    grid-template: 'players' auto 'pad' minmax(96px, 1fr) 'tray' auto / minmax(0, 1fr);
    height: 100%;
    padding: 6px;
    overflow: hidden auto;
    background: radial-gradient(at 30% 60%, #fff2, #0000 70%) var(--table);
    color: #fdf3e1;
    font-variant-numeric: tabular-nums;
  }
  [data-theme='contrast'] .quimbee {
    --table: #000;
    --paper: #000;
    --ink: #fff;
    --print: #fff;
    --rule: #fff;
  }
  .quimbee:is([data-level='3'], [data-level='4']) {
    --cell: 8.2cqw;
    font-size: 13px;
  }
  .quimbee[data-level='2'] {
    --cell: 12cqw;
  }
  .players {
    grid-area: players;
    display: flex;
    gap: 2px;
  }
  .player {
    position: relative;
    display: grid;
    flex: 0 1 150px;
    min-width: 0;
    padding: 4px 3px 2px;
    border-radius: 8px 8px 0 0;
    background: #0004;
    line-height: 1.2;
  }
  .player bdi {
    overflow: hidden;
    font-size: 12px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .player b {
    font-size: min(16px, 3.5cqw);
  }
  .player[aria-pressed='true'] {
    flex-shrink: 0.85;
    background: var(--paper);
    color: var(--print);
  }
  .player[aria-current='true'] {
    box-shadow: inset 0 3px #d9a032;
  }
  .player[aria-current='true']:not(:only-child) b::before {
    content: '▸' / '';
  }
  .pad {
    grid-area: pad;
    contain: size layout;
    overflow: hidden auto;
    display: flex;
    gap: min(6px, 1cqw);
    padding: 2px min(5px, 1cqw) 4px;
    border-radius: 0 0 6px 6px;
    background: var(--paper);
    color: var(--print);
    box-shadow:
      0 2px var(--rule),
      0 4px var(--paper),
      0 7px 10px #0008;
  }
  .pad table {
    flex: auto;
    height: max(100%, 244px);
    border-collapse: collapse;
    color: inherit;
    font: inherit;
  }
  .pad tr {
    height: 10%;
    border-bottom: 1px solid var(--rule);
  }
  .pad th {
    padding: 0;
    font-weight: 400;
    line-height: 1;
  }
  .pad th:first-child {
    text-align: left;
  }
  .pad tr:first-child {
    border-bottom: 2px solid;
    color: light-dark(#9c2b2b, #f3a79c);
  }
  .pad td {
    position: relative;
    width: var(--cell);
    padding: 0;
    border-left: 1px solid var(--rule);
    text-align: center;
  }
  .pad .sum:last-child {
    border-top: 2px solid;
    border-bottom: 0;
    font-weight: 700;
  }
  .sum td {
    font-size: 0.9em;
  }
  .pad .face {
    display: inline-block;
    width: 20px;
    margin-right: 6px;
    border: 1px solid #8a8068;
    box-shadow: none;
    vertical-align: middle;
  }
  .box {
    position: absolute;
    contain: strict;
    inset: 0;
    width: 100%;
  }
  .box:focus-visible {
    outline-offset: -2px;
  }
  .filled {
    color: var(--ink);
    font-size: 1.15em;
    font-weight: 700;
    cursor: default;
  }
  .offers span:not(:empty) {
    display: block;
    margin: 2px;
    border: 1px dashed;
    border-radius: 5px;
    background: var(--offer);
    font-style: italic;
  }
  .tray {
    --focus: #fff;
    grid-area: tray;
    display: grid;
    gap: 7px;
    align-content: safe center;
    padding-top: 9px;
    font-size: 14px;
    text-align: center;
  }
  .dice {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 56px));
    justify-content: center;
    gap: 7px;
  }
  .die {
    position: relative;
    border-radius: 20%;
  }
  .dice .die[aria-disabled] {
    opacity: 1;
  }
  .die:disabled path {
    opacity: 0.15;
  }
  .face {
    display: block;
    border-radius: 20%;
    background: linear-gradient(150deg, #fff9, #fff0 50%, #8a6a2a30) var(--quimbee-die, #f7eed6);
    box-shadow:
      inset 0 -3px 2px #8a6a2a55,
      0 3px 5px #0008;
    fill: none;
    stroke: var(--quimbee-pip, #2a211c);
    stroke-width: 4.2;
    stroke-linecap: round;
  }
  [data-face='7'] {
    stroke: #b3202a;
    stroke-width: 2.4;
  }
  .die[aria-pressed='true'] {
    translate: 0 -3px;
    box-shadow:
      0 0 0 2px var(--table),
      0 0 0 4px var(--brass);
  }
  .die .icon {
    position: absolute;
    top: -8px;
    right: -6px;
    width: 19px;
    height: 19px;
    border-radius: 50%;
    background: var(--brass);
    color: #2a211c;
  }
  .keys,
  .throw {
    display: flex;
    gap: 4px;
  }
  .key,
  .main {
    display: grid;
    flex: auto;
    place-items: center;
    min-width: 26px;
    min-height: 34px;
    border: 1px solid #fff4;
    border-radius: 8px;
    background: #0003;
    font-weight: 600;
  }
  .throw .key {
    flex: 0 0 46px;
  }
  .main,
  .key[aria-pressed='true'] {
    background: var(--brass);
    color: #2a211c;
  }
  .main {
    min-height: 44px;
    font-size: 17px;
  }
  @container board (width < 480px) or (700px <= width < 880px) {
    :is([data-level='3'], [data-level='4']) .upper th span {
      position: absolute;
      clip-path: inset(50%);
    }
    [data-level='4'] .pad {
      font-size: min(12px, 3.5cqw);
    }
  }
  @container board (width >= 700px) or (aspect-ratio > 1.4) {
    .quimbee[data-level] {
      --cell: 5cqw;
      grid-template: 'tray players' auto 'tray pad' minmax(0, 1fr) / 32% minmax(0, 1fr);
      column-gap: 3cqw;
      padding: 14px 3cqw 20px;
      font-size: clamp(13px, 1.7cqw, 18px);
    }
    .quimbee:is([data-level='1'], [data-level='2']) {
      --cell: 8cqw;
    }
    .pad {
      gap: 2cqw;
      padding: 6px 1.6cqw 10px;
    }
    .tray {
      gap: 2.5cqh;
      padding: 0;
    }
    .dice {
      grid-template-columns: repeat(3, minmax(0, 17cqh));
      gap: 16px;
    }
    .keys,
    .throw {
      flex-wrap: wrap;
    }
    .main {
      order: -1;
      width: 100%;
    }
    .throw .key {
      flex: 1;
      padding: 4px;
      font-size: 12px;
      line-height: 1.1;
    }
    .throw .key::after {
      content: attr(title);
    }
    .keys .key {
      flex-basis: 14%;
    }
    .player bdi {
      font-size: 14px;
    }
  }
  @container board (height < 340px) {
    .keys {
      order: 1;
    }
  }
`;

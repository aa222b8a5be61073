import { css } from 'lit';

export const sheetStyles = css`
  .players {
    grid-area: players;
    contain: layout style;
    display: flex;
    gap: 2px;
  }
  .player {
    position: relative;
    display: grid;
    flex: 0 1 170px;
    min-width: 0;
    padding: 5px 1px 2px;
    border-radius: 8px 8px 0 0;
    background: #0004;
    box-shadow: inset 0 3px var(--seat, #d9a032);
    line-height: 1.2;
  }
  .player bdi {
    overflow: hidden;
    font-size: clamp(12px, 1.6cqw, 18px);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .player b {
    font-size: min(max(16px, 2.1cqw), 3.5cqw, 26px);
  }
  .player:only-child {
    display: flex;
    align-items: baseline;
    justify-content: center;
    gap: 8px;
    min-height: 28px;
  }
  .player:only-child b {
    font-size: clamp(16px, 2.1cqw, 26px);
  }
  .player[aria-pressed='true'] {
    flex-shrink: 0.85;
    background: var(--paper);
    color: var(--print);
  }
  .player[aria-current='true'][data-seat] {
    background: var(--seat);
    color: #1d1814;
    font-weight: 700;
  }
  .players:has(.rank) .player {
    margin-top: 7px;
    padding-top: 9px;
  }
  .players.own {
    grid-area: own;
    justify-content: center;
  }
  .players.own .player {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
    margin: 0;
    padding: 7px 8px 5px;
    border-radius: 0 0 8px 8px;
    box-shadow: inset 0 -3px var(--seat);
  }
  .own .rank {
    position: static;
  }
  .rank {
    position: absolute;
    top: -8px;
    left: calc(50% - 8px);
    width: 16px;
    border-radius: 8px;
    background: #1d1814;
    color: #fff;
    font-size: 11px;
    font-style: normal;
    font-weight: 700;
    line-height: 16px;
  }
  [data-rank='1'] {
    background: #fff;
    color: #1d1814;
    box-shadow: 0 0 0 1px;
  }
  .pad {
    grid-area: pad;
    container: pad / size;
    contain: strict;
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
    height: max(100%, 230px);
    border-spacing: 0;
    isolation: isolate;
    color: inherit;
    font: inherit;
  }
  .pad tr {
    height: 10%;
  }
  /* Collapsed borders would all be painted again with each change of a box. */
  .pad tr > * {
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
  .pad tr:first-child > * {
    border-bottom: 2px solid;
    color: light-dark(#9c2b2b, #f3a79c);
  }
  .pad td:has(> .box) {
    position: relative;
  }
  .pad td {
    width: var(--cell);
    padding: 0;
    border-left: 1px solid var(--rule);
    text-align: center;
  }
  .pad tr:nth-last-child(2) > * {
    border-bottom: 2px solid;
  }
  .pad .sum:last-child > * {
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
  [data-pending] span:not(:empty) {
    border: 0;
    background: var(--ink);
    color: var(--paper);
    font-size: 1.25em;
    font-style: normal;
    font-weight: 700;
  }
  .fold {
    display: none;
    flex: 0 0 36px;
    margin-block: 2px;
    border-radius: 6px;
    background: var(--rule);
    font-size: 15px;
    font-weight: 700;
    writing-mode: vertical-rl;
  }
  [data-theme='contrast'] .fold {
    border: 1px solid;
    background: none;
  }
  .fold::after {
    content: ' ▴' / '';
  }
  [data-fold='upper']::after {
    content: ' ▾' / '';
  }
  /* Larger labels would wrap under their dice. */
  @container pad (width < 325px) {
    .pad th {
      font-size: 13px;
    }
  }
  /* Three or four columns of both halves would be too small for a thumb. */
  @container pad (width < 540px) {
    :is([data-level='3'], [data-level='4']) {
      & :is([data-half='upper'] .lower, [data-half='lower'] .upper) {
        display: none;
      }
      & :is([data-half='upper'] [data-fold='lower'], [data-half='lower'] [data-fold='upper']) {
        display: block;
      }
    }
    [data-level='3'] .pad td {
      width: 19cqw;
    }
    [data-level='4'] .pad td {
      width: 15cqw;
    }
  }
`;

import { css } from '../../kit.js';

export const styles = css`
  .sudoku {
    --paper: var(--sudoku-paper, light-dark(#fffdf6, #22252c));
    --print: lch(from var(--paper) var(--opposite));
    --ink: var(--sudoku-ink, light-dark(#1645a3, #a9caff));
    --side: min(100cqw, 100cqh - 78px, 620px);
    display: grid;
    gap: 6px;
    width: var(--side);
  }
  .difficulty {
    color: var(--muted);
    font-size: 12px;
    font-weight: 600;
    line-height: 14px;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .grid {
    --gap: 0px;
    width: var(--side);
    border: 2px solid var(--print);
    background: var(--paper);
    color: var(--print);
    font-size: calc(var(--side) / 15);
  }
  /* A move of the cursor restyles some thirty cells, so they inherit what is costly to work out. */
  [role='gridcell'] {
    border-color: color-mix(in srgb, var(--print) 30%, var(--paper));
  }
  [role='gridcell']:is(:nth-child(3), :nth-child(6)) {
    border-right-color: var(--print);
  }
  [role='row']:is(:nth-child(3), :nth-child(6)) > * {
    border-bottom-color: var(--print);
  }
  [data-cell] {
    border-color: inherit;
    border-radius: 0;
    background: none;
    box-shadow: none;
    font-size: inherit;
    outline-offset: -3px;
  }
  [data-cell]:focus-visible {
    z-index: 1;
  }
  .cell {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    border-style: solid;
    border-width: 0 1px 1px 0;
    border-color: inherit;
    color: var(--ink);
    line-height: 1;
  }
  [role='gridcell']:is(:nth-child(3), :nth-child(6)) .cell {
    border-right-width: 2px;
  }
  [role='row']:is(:nth-child(3), :nth-child(6)) .cell {
    border-bottom-width: 2px;
  }
  .given {
    color: inherit;
    font-weight: 700;
  }
  .seen {
    background: color-mix(in srgb, var(--ink) 8%, var(--paper));
  }
  .like,
  [data-like] {
    background: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--ink) 24%, var(--paper)) 88%,
      #0000 92%
    );
  }
  .chosen,
  .reason {
    background: color-mix(in srgb, #ffd23f 28%, var(--paper));
  }
  .chosen {
    outline: 2px solid var(--ink);
    outline-offset: -2px;
  }
  .reason,
  .target {
    outline: 3px double light-dark(#8a5a00, #ffd23f);
    outline-offset: -4px;
  }
  .target {
    outline-width: 2px;
    outline-style: dashed;
  }
  .clash {
    color: light-dark(#a81c14, #ffb9b2);
    text-decoration-line: underline;
    text-decoration-style: wavy;
    text-underline-offset: 0.1em;
  }
  .pencilled {
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    place-items: stretch;
  }
  .cell small {
    display: grid;
    place-content: center;
    font-size: 0.46em;
    font-weight: 600;
  }
  .keyboard {
    width: auto;
  }
  .keys {
    gap: 3px;
  }
  [data-key] {
    height: 52px;
    font-size: 22px;
  }
  [data-pencil] [data-key] {
    border-style: dashed;
    font-size: 15px;
  }

  @container (aspect-ratio > 1.15) {
    .sudoku {
      --pad: clamp(104px, 24cqw, 200px);
      --side: min(100cqw - var(--pad) - 16px, 100cqh, 720px);
      grid-template: 1fr auto 1fr / var(--side) var(--pad);
      gap: 6px 16px;
      width: auto;
    }
    .grid {
      grid-area: 1 / 1 / 4;
    }
    .difficulty {
      align-self: end;
    }
    .keys {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 6px;
    }
    [data-key] {
      height: calc(var(--pad) / 3);
    }
  }
`;

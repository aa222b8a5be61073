import { css } from 'lit';
import { DEFUSED_MINE, TICK } from '../../view/defused-mine.js';

export const styles = css`
  .night [aria-pressed='true'] {
    --focus: #ffc043;
    background: #ffc043;
    color: #1c1400;
  }
  .night {
    --side: 84px;
    --tools: 46px;
  }
  .tools {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 10px;
    height: var(--tools);
  }
  .night .tools .tool {
    min-width: 56px;
    min-height: 44px;
  }
  .pan {
    display: grid;
    flex: 1;
    min-height: 0;
    overflow: auto;
    container-type: size;
    scrollbar-width: thin;
    touch-action: pan-x pan-y;
  }
  /* The figures and the buttons stand beside the board, and leave it the whole height. */
  @container board (aspect-ratio > 1.25) {
    .night {
      flex-direction: row;
      justify-content: center;
      gap: min(24px, 1cqw);
      padding: min(10px, 1cqh) 4px;
    }
    .night .readouts,
    .tools {
      flex: none;
      flex-direction: column;
      gap: min(24px, 4cqh);
      width: var(--side);
      height: auto;
    }
    .tools {
      --tools: 84px;
    }
    .pan {
      max-width: calc(var(--columns) * max(var(--cell, 0px), min(100cqh / var(--rows), 96px)));
    }
  }
  @container board (height < 400px) {
    [data-over] .tools {
      display: none;
    }
  }
  /* The whole board is shown, unless that leaves a cell less than 15 px and it is still being played. */
  .minefield {
    --fit: min(100cqw / var(--columns) - 0.02px, 100cqh / var(--rows) - 0.02px, 96px);
    --usual: clamp(0px, (15px - var(--fit)) * 9999, 32px);
    --size: max(var(--fit), var(--cell, var(--usual)));
    position: relative;
    margin: auto;
    overflow: clip;
    border-radius: 6px;
    background: #090d1f;
    font-size: calc(var(--size) * 0.48 + 2.5px);
    font-weight: 800;
    forced-color-adjust: none;
    -webkit-touch-callout: none;
  }
  [data-over] .minefield {
    --usual: 0px;
  }
  .minefield [role='row'] {
    display: flex;
    width: calc(var(--columns) * var(--size));
    height: var(--size);
    contain: strict;
  }
  [data-cell] {
    display: grid;
    flex: 1;
    place-content: center;
    place-items: center;
    contain: size layout;
    border: 1px solid #090d1f;
    border-radius: 18%;
    background: #151c38;
    color: #e3c2ff;
    cursor: pointer;
    scroll-margin: 30px;
  }
  /* The ring is a layer of its own, so that moving it paints nothing. */
  .minefield [data-cell] {
    outline: 0;
  }
  .cursor {
    position: absolute;
    inset: 0 auto auto 0;
    width: var(--size);
    height: var(--size);
    border: clamp(2px, 0.12em, 3px) solid #fff;
    border-radius: 18%;
    box-shadow: inset 0 0 0 1px #090d1f;
    opacity: 0;
    pointer-events: none;
    will-change: translate;
  }
  :focus-within + .cursor {
    opacity: 1;
  }
  [data-face='covered'],
  [data-face='flagged'] {
    background: linear-gradient(var(--sheen, #fff3), #0000 60%) var(--lumine-tile, #3f66dc);
    box-shadow: inset 0 0 0.4em #a8d4ff99;
  }
  [data-face='swept'] {
    --ink: #c4fff0;
    --shape: ${TICK};
    background: ${DEFUSED_MINE};
  }
  .minefield [data-face='swept']::after {
    width: 0.6em;
    height: 0.6em;
  }
  [data-face='exploded'] {
    background: #e3264a;
  }
  [data-face='1'] {
    color: #7cc7ff;
  }
  [data-face='2'] {
    color: #7df0a8;
  }
  [data-face='3'] {
    color: #ff94a4;
  }
  [data-face='5'] {
    color: #ffc878;
  }
  :is(
    [data-face='flagged'],
    [data-face='wrong'],
    [data-face='swept'],
    [data-face='mine'],
    [data-face='exploded']
  )::after {
    content: '';
    width: 1.15em;
    height: 1.15em;
    background: var(--ink, #fff);
    clip-path: var(
      --shape,
      polygon(
        50% 0,
        62% 22%,
        85% 15%,
        78% 38%,
        100% 50%,
        78% 62%,
        85% 85%,
        62% 78%,
        50% 100%,
        38% 78%,
        15% 85%,
        22% 62%,
        0 50%,
        22% 38%,
        15% 15%,
        38% 22%
      )
    );
  }
  [data-face='flagged'] {
    --shape: polygon(20% 0, 95% 32%, 34% 60%, 34% 100%, 20% 100%);
  }
  [data-face='wrong'] {
    --ink: #ff94a4;
    --shape: polygon(
      0 15%,
      15% 0,
      100% 85%,
      85% 100%,
      0 15%,
      0 85%,
      85% 0,
      100% 15%,
      15% 100%,
      0 85%
    );
  }
  .bar {
    --glow: var(--lumine-sweeper, #8feaff);
    position: absolute;
    inset: 0;
    border-bottom: 2px solid var(--glow);
    background: linear-gradient(
      #0000 calc(100% - var(--size)),
      color-mix(in srgb, var(--glow) 35%, #0000)
    );
    pointer-events: none;
    animation: sweep 4s linear infinite;
  }
  @keyframes sweep {
    from {
      translate: 0 -100%;
    }
    to {
      translate: 0 0;
    }
  }
`;

import { css } from 'lit';

export const styles = css`
  .night [aria-pressed='true'] {
    background: #ffc043;
    color: #1c1400;
  }
  .pan {
    --least: 24px;
    display: grid;
    flex: 1;
    min-height: 0;
    overflow: auto;
    scrollbar-width: thin;
  }
  @media (pointer: coarse) {
    .pan {
      --least: 32px;
    }
  }
  [inert] .pan {
    visibility: hidden;
  }
  .minefield {
    --size: clamp(
      var(--least),
      min((100cqw - 14px) / var(--columns), (100cqh - 72px) / var(--rows)),
      64px
    );
    position: relative;
    margin: auto;
    overflow: clip;
    border-radius: 6px;
    background: #090d1f;
    font-size: calc(var(--size) * 0.56);
    font-weight: 800;
    forced-color-adjust: none;
    -webkit-touch-callout: none;
  }
  .minefield [role='row'] {
    display: flex;
  }
  [data-cell] {
    display: grid;
    place-content: center;
    width: var(--size);
    height: var(--size);
    border: 1px solid #090d1f;
    border-radius: 18%;
    background: #151c38;
    color: #e3c2ff;
    cursor: pointer;
    scroll-margin: 30px;
  }
  [data-cell]:focus-visible {
    outline-offset: -3px;
  }
  [data-face='covered'],
  [data-face='flagged'] {
    background: linear-gradient(#fff3, #0000 60%) var(--lumine-tile, #3f66dc);
    box-shadow: inset 0 0 0.4em #a8d4ff99;
  }
  [data-face='swept'] {
    --ink: #1c1400;
    background: #ffc043;
    box-shadow: inset 0 0 0.4em #fff;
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
    will-change: translate;
  }
`;

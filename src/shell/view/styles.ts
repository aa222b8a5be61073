import { css } from 'lit';

/** Sizes are in pixels and `all` is reset, so that nothing the host page inherits shows. */
export const frameStyles = css`
  :host {
    display: block;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    height: var(--parlour-height, 640px);
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  .frame {
    all: initial;
    --surface: var(--parlour-surface, light-dark(#fbf9f4, #1d2026));
    --text: var(--parlour-text, light-dark(#23262d, #eeece6));
    --accent: var(--parlour-accent, light-dark(#1d5c63, #8fd3d0));
    --on-accent: var(--parlour-on-accent, light-dark(#fff, #10262a));
    --focus: var(--parlour-focus, light-dark(#0b57d0, #9cc2ff));
    --muted: color-mix(in srgb, var(--text) 74%, var(--surface));
    --line: color-mix(in srgb, var(--text) 16%, var(--surface));
    --wash: color-mix(in srgb, var(--text) 6%, var(--surface));
    --danger: light-dark(#a3231b, #ffaba3);
    --radius: var(--parlour-radius, 14px);
    position: relative;
    display: flex;
    flex-direction: column;
    box-sizing: border-box;
    height: 100%;
    overflow: clip;
    isolation: isolate;
    container: frame / size;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    outline: 0;
    background: var(--surface);
    color: var(--text);
    color-scheme: light dark;
    font: 15px / 1.35 var(--parlour-font, system-ui, sans-serif);
    direction: ltr;
    visibility: inherit;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  [data-theme='light'] {
    color-scheme: light !important;
  }
  [data-theme='dark'],
  [data-theme='contrast'] {
    color-scheme: dark !important;
  }
  .frame[data-theme='contrast'] {
    --surface: #000;
    --text: #fff;
    --muted: #fff;
    --line: #fff;
    --accent: #ffe600;
    --on-accent: #000;
    --focus: #0ff;
  }
  p {
    margin: 0;
  }
  :focus-visible {
    outline: 3px solid var(--focus);
    outline-offset: 1px;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  .tool,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 40px;
    border-radius: calc(var(--radius) * 0.7);
    font-weight: 600;
  }
  /* Buttons give way before the title does. */
  .tool {
    flex: 0 9999 auto;
    min-width: 30px;
    padding: 0 8px;
    white-space: nowrap;
  }
  .button {
    padding: 4px 16px;
    border: 1px solid var(--line);
    background: var(--surface);
    color: var(--text);
  }
  .primary {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  @media (hover) {
    .tool:hover,
    .button:hover {
      box-shadow: inset 0 0 0 40px #8882;
    }
  }
  button[aria-disabled='true'],
  button:disabled {
    opacity: 0.4;
    cursor: default;
  }
  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.9;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .toolbar,
  .status {
    display: flex;
    flex: none;
    align-items: center;
    height: 50px;
    padding: 0 6px 0 14px;
  }
  .title {
    flex: auto;
    min-width: 0;
    overflow: hidden;
    font-size: 19px;
    letter-spacing: -0.01em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .status {
    padding: 0 10px;
    color: var(--muted);
    font-size: 14px;
    text-align: center;
  }
  .status > p {
    flex: 1;
    max-height: 48px;
    overflow: hidden;
    line-height: 16px;
    text-wrap: balance;
  }
  @container frame (width < 680px) {
    .tool span {
      display: none;
    }
    .toolbar .tool {
      width: 36px;
      padding: 0;
    }
    .title {
      font-size: 16px;
    }
    .status {
      font-size: 13px;
    }
  }
  .banner {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    height: 32px;
    padding: 0 14px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 13px;
    white-space: nowrap;
  }
  .banner b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .banner button {
    min-height: 26px;
    font-weight: 600;
    text-decoration: underline;
    outline-color: currentColor;
  }
  .notice {
    color: var(--danger);
  }
  .stage {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: clip;
  }
  .board,
  .cover {
    position: absolute;
    inset: 0;
  }
  .board {
    container: board / size;
    contain: strict;
    -webkit-user-select: none;
    user-select: none;
  }
  .cover {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 8px;
    padding: 20px;
    background: color-mix(in srgb, var(--surface) 88%, transparent);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .cover strong {
    font-size: 24px;
  }
  .readouts {
    display: flex;
    gap: 18px;
  }
  .readout {
    position: relative;
    display: grid;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }
  .readout > span:first-child {
    font-size: 12px;
  }
  .readout b {
    font-size: 22px;
    font-variant-numeric: tabular-nums;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  [data-still] * {
    animation: none !important;
    transition: none !important;
  }
  @media (prefers-reduced-motion) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
`;

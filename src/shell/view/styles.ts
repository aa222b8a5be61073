import { css, unsafeCSS } from 'lit';
import { HEIGHT } from './usual-height.js';

/** Sizes are in pixels and `all` is reset, so that nothing the host page inherits shows. */
export const frameStyles = css`
  :host {
    display: block;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    height: ${unsafeCSS(HEIGHT)};
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  .frame {
    all: initial;
    print-color-adjust: exact;
    break-inside: avoid;
    /* As channels of lch(from …): the black or white with at least 4.5 times the contrast. */
    --opposite: clamp(0, (49.44 - l) * 9999, 100) 0 0;
    /* Each of these is void unless the host sets the colour that it comes from. */
    --for-surface: lch(from var(--parlour-surface) var(--opposite));
    --for-text: lch(from var(--parlour-text) var(--opposite));
    --for-accent: lch(from var(--parlour-accent) var(--opposite));
    --for-on-accent: lch(from var(--parlour-on-accent) var(--opposite));
    --brand-surface: var(--parlour-surface, var(--for-text));
    --brand-text: var(--parlour-text, var(--for-surface));
    --brand-accent: var(--parlour-accent, var(--for-on-accent));
    --surface: var(--brand-surface, light-dark(#fbf9f4, #1d2026));
    --text: var(--brand-text, light-dark(#23262d, #eeece6));
    --accent: var(--brand-accent, light-dark(#1d5c63, #8fd3d0));
    --on-accent: var(--parlour-on-accent, var(--for-accent, light-dark(#fff, #10262a)));
    /* Only the host's text is known to be readable on the host's surface. */
    --accent-text: var(
      --brand-text,
      light-dark(
        lch(from var(--brand-accent, #1d5c63) min(l, 38) c h),
        lch(from var(--brand-accent, #8fd3d0) max(l, 74) c h)
      )
    );
    --focus: var(--parlour-focus, var(--brand-text, light-dark(#0b57d0, #9cc2ff)));
    --muted: var(--brand-text, color-mix(in srgb, var(--text) 74%, var(--surface)));
    --danger: var(--brand-text, light-dark(#a3231b, #ffaba3));
    --line: color-mix(in srgb, var(--text) 16%, var(--surface));
    --wash: color-mix(in srgb, var(--text) 6%, var(--surface));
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
  .frame::before {
    color: lch(from var(--brand-surface) var(--opposite));
  }
  /* A later rule outranks an earlier: the page, then the host's surface, then a chosen theme. */
  .frame[data-page='light'] {
    color-scheme: light;
  }
  .frame:is([data-page='dark'], [data-surface='dark']) {
    color-scheme: dark;
  }
  .frame:is([data-surface='light'], [data-theme='light']),
  [data-surface='light']:not([data-theme='contrast']) :is(slot, dialog) {
    color-scheme: light;
  }
  .frame:is([data-theme='dark'], [data-theme='contrast']),
  [data-surface='dark'] :is(slot, dialog) {
    color-scheme: dark;
  }
  ::slotted(a) {
    color: inherit;
  }
  .inside {
    display: contents;
  }
  .frame[data-theme='contrast'] {
    --surface: #000;
    --text: #fff;
    --muted: #fff;
    --line: #fff;
    --accent: #ffe600;
    --on-accent: #000;
    --accent-text: #ffe600;
    --danger: #ffaba3;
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
    contain: strict;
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
  /* The menu has it too. */
  @container frame (width < 350px) {
    .toolbar:has(> :nth-child(8)) [data-action='sound'] {
      display: none;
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
    font-weight: 600;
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
  /* On a phone held sideways the toolbar stands at the side, and leaves the height to the board. */
  @container frame (height < 440px) and (width > 480px) {
    .toolbar {
      position: absolute;
      inset: 0 auto 0 0;
      flex-direction: column;
      width: 46px;
      height: auto;
      padding: 8px 0 4px;
    }
    .title {
      min-height: 0;
      font-size: 15px;
      writing-mode: vertical-rl;
    }
    .toolbar .tool {
      flex-basis: 40px;
      width: 42px;
      min-height: 26px;
      padding: 0;
    }
    .toolbar span {
      display: none;
    }
    .toolbar ~ div {
      margin-left: 46px;
    }
    .banner {
      height: 26px;
    }
    .status {
      height: 34px;
      font-size: 13px;
    }
    .status :is(.tool, .button) {
      min-height: 30px;
    }
    .status > p {
      max-height: 32px;
    }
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

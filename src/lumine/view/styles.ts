import { css } from 'lit';

export const nightStyles = css`
  .night {
    --focus: #fff;
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    gap: 8px;
    padding: 10px 6px;
    background: var(--lumine-table, radial-gradient(at 50% 0, #1d2b5c, #090d1f 75%));
    color: #f1f5ff;
    color-scheme: dark;
  }
  /* Void, and so inherited, unless the host has given the table a plain colour. */
  .frame:not([data-theme='contrast']) .night:not([data-skin]) > :not(.pan) {
    --focus: currentColor;
    color: lch(from var(--lumine-table) var(--opposite));
  }
  [data-theme='contrast'] .night {
    background: #000;
  }
  .night .readouts {
    align-items: center;
    justify-content: center;
    gap: min(28px, 4cqw);
  }
  .night .tool {
    min-width: 44px;
    background: #ffffff1c;
    box-shadow: inset 0 0 0 1px color-mix(in srgb, currentColor 25%, #0000);
  }
  /* A pause hides what could be studied, and leaves the scenery and the figures. */
  [inert] .night > :not(.readouts) {
    visibility: hidden;
  }
  [inert] + .cover {
    --focus: #fff;
    gap: 14px;
    background: radial-gradient(circle, #04060fb8 110px, #04060f20 300px);
    color: #fff;
  }
  [inert] + .cover strong {
    font-size: 34px;
    letter-spacing: 0.06em;
    text-shadow: 0 0 22px #58d8ff;
  }
  [inert] + .cover .button,
  .screen .start,
  .count {
    padding: 10px 36px;
    border-radius: 40px;
    background: #fff;
    box-shadow: 0 0 30px #9ff0ff99;
    color: #090d1f;
    font-size: 22px;
  }
`;

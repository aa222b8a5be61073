import { css } from 'lit';

export const editorStyles = css`
  .editor {
    height: 100%;
    overflow: hidden auto;
    border-block: 1px solid var(--line);
  }
  .tray {
    padding: 0 8px 10px;
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    height: 36px;
    margin: 3px 0;
    border-radius: 8px;
    font-size: 13px;
    text-align: left;
    white-space: nowrap;
  }
  .heading:hover {
    background: var(--wash);
  }
  .heading b {
    font-size: 16px;
  }
  .heading .chapter {
    flex: 1;
  }
  .heading .icon {
    width: 16px;
    margin-left: -4px;
  }
  .palette {
    --cell: min(36px, (100cqw - 64px) / 10);
    display: grid;
    grid-template-columns: repeat(10, var(--cell));
    justify-content: center;
    gap: 3px;
  }
  .palette input {
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: 3px;
    appearance: none;
    cursor: pointer;
  }
  .palette input:checked {
    z-index: 2;
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 5px var(--accent-text);
  }
  .palette input:focus-visible {
    outline-offset: 5px;
  }
  .editor .marble {
    inset: 0;
  }
  .editor .outside {
    background: repeating-linear-gradient(45deg, #8885 0 2px, #0000 0 7px);
    box-shadow: inset 0 0 0 0.5px #8886;
  }
  .drawing {
    position: relative;
    display: grid;
    place-content: center;
    padding: 10px 0;
    background: radial-gradient(at 50% 40%, #fff2, #0002) var(--marbles-table, var(--table));
  }
  .canvas {
    --cell: round(
      down,
      clamp(20px, min((100cqw - 32px) / var(--columns), 216px / var(--rows)), 56px),
      1px
    );
    outline-offset: 3px;
    cursor: crosshair;
    contain: layout style;
    touch-action: none;
  }
  .canvas:focus-visible [data-cursor],
  .canvas [data-faulty] {
    z-index: 2;
    border-radius: 4px;
    outline: 3px dashed #c4190f;
  }
  .canvas:focus-visible [data-cursor] {
    outline: 3px solid #0b57d0;
    box-shadow: 0 0 0 5px #fff;
  }
  .details {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-content: start;
    align-items: end;
    gap: 8px 10px;
    padding: 10px 12px;
  }
  .verdict-line {
    min-height: 18px;
    font-size: 13px;
  }
  .pattern,
  .verdict-line,
  .details ul {
    grid-column: 1 / -1;
  }
  .details ul {
    margin: 0;
    padding-left: 18px;
    font-size: 13px;
  }
  .pattern {
    display: grid;
    justify-items: center;
    gap: 4px;
    padding: 6px 0 10px;
    border-radius: 10px;
    background: var(--wash);
    font-size: 13px;
  }
  .pattern .canvas {
    --cell: round(down, clamp(24px, min(260px / var(--columns), 108px / var(--rows)), 36px), 1px);
  }
  .measure {
    display: grid;
    color: var(--muted);
    font-size: 12px;
  }
  .measure input {
    width: 100%;
    height: 36px;
    padding: 0 8px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--surface);
    color: var(--text);
    font: inherit;
    font-size: 16px;
    -webkit-user-select: text;
    user-select: text;
  }
  .details .button {
    min-height: 36px;
    padding-inline: 6px;
  }
  .miniatures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(54px, 1fr));
    gap: 6px;
  }
  .miniature {
    display: grid;
    padding: 4px 4px 0;
    scroll-margin-bottom: 116px;
    border-radius: 8px;
    background: var(--wash);
    font-size: 13px;
  }
  .miniature[aria-current='true'] {
    box-shadow: 0 0 0 3px var(--accent-text);
    font-weight: 700;
  }
  .miniature .thumbnail {
    border-radius: 5px;
  }
  .arranging {
    position: sticky;
    bottom: -20px;
    padding: 4px 0 8px;
    background: var(--surface);
  }
  .operations {
    display: flex;
    align-items: center;
    margin-top: 6px;
    padding: 2px 4px 2px 12px;
    border-radius: 10px;
    background: var(--wash);
  }
  .operations b {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  dialog textarea.snippet {
    width: 100%;
    max-width: none;
    padding: 8px;
    font: 13px monospace;
  }
  dialog .findings {
    max-height: 190px;
    padding: 4px;
    overflow: auto;
    list-style: none;
  }
  .finding {
    width: 100%;
    margin-bottom: 4px;
    padding: 6px 10px;
    border-radius: 8px;
    background: var(--wash);
    font-size: 14px;
    text-align: left;
  }
  .remark {
    align-self: center;
  }
  .ending [data-action='share'] {
    display: none;
  }
  @container frame (width < 860px) {
    .toolbar .tool span {
      display: none;
    }
  }
  @container board (width >= 680px) or ((width >= 500px) and (aspect-ratio > 1.4)) {
    .editor {
      /* The palette's ten tiles, with their gaps and its margins. */
      --brush: clamp(24px, 3.4cqw, 30px);
      --side: calc(10 * var(--brush) + 51px);
      display: grid;
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) var(--side);
    }
    .palette {
      --cell: var(--brush);
    }
    .tray {
      padding-inline: 12px;
    }
    .drawing {
      grid-area: 1 / 1 / 3;
      padding: 0;
    }
    .drawing .canvas {
      --cell: round(
        down,
        min((97cqw - var(--side)) / var(--columns), 95cqh / var(--rows), 104px),
        1px
      );
    }
    .details {
      padding-top: 2px;
      overflow: hidden auto;
    }
  }
  @container board (width >= 1100px) and (height >= 680px) {
    .editor {
      --brush: 38px;
    }
    .pattern .canvas {
      --cell: round(down, min(380px / var(--columns), 280px / var(--rows), 48px), 1px);
    }
  }
  /* Under the palette there would be room for one field, so the whole side scrolls. */
  @container board (width >= 500px) and (aspect-ratio > 1.4) and (height < 440px) {
    .editor {
      grid-template-rows: auto 1fr;
    }
    .drawing {
      position: sticky;
      top: 0;
      height: calc(100cqh - 2px);
    }
    .details {
      overflow: visible;
    }
  }
`;

import { css } from 'lit';
import { SCREEN, WELL } from '../formats/skin/layout.js';

export const makerStyles = css`
  :host {
    height: auto;
    container: maker / inline-size;
  }
  .frame {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px;
    align-items: start;
    height: auto;
    padding: 14px;
    container: none;
  }
  .frame::before {
    display: none;
  }
  @container maker (width > 900px) {
    .frame {
      grid-template-columns: 340px minmax(0, 1fr);
    }
    @media (height > 740px) {
      .result {
        position: sticky;
        top: 10px;
      }
    }
  }
  .drop {
    margin-bottom: 8px;
    padding: 14px;
    border: 2px dashed var(--muted);
    border-radius: 12px;
    text-align: center;
  }
  .drop .button {
    margin-top: 10px;
  }
  fieldset {
    min-width: 0;
    margin: 12px 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 4px;
    font-size: 17px;
    font-weight: 700;
  }
  .file {
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  .field {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
  }
  .file label {
    min-height: 32px;
  }
  .field > span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
    color: var(--muted);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin: 8px 0;
  }
  [type='text'],
  textarea {
    width: 120px;
    min-height: 38px;
    padding: 0 12px;
    border: 1px solid var(--muted);
    border-radius: 9px;
    background: var(--wash);
    color: inherit;
    font: inherit;
    font-size: 16px;
  }
  [aria-invalid='true'] {
    border: 2px solid var(--danger);
  }
  [type='range'],
  [type='checkbox'] {
    width: 55%;
    height: 24px;
    margin: 0;
    accent-color: var(--accent);
  }
  [type='checkbox'] {
    width: 24px;
  }
  textarea {
    display: block;
    width: 100%;
    margin: 4px 0 10px;
    padding: 8px 12px;
    font: 13px / 1.4 monospace;
    resize: vertical;
  }
  summary {
    padding: 4px 0;
    margin-bottom: 6px;
    cursor: pointer;
  }
  .error {
    margin: 4px 0;
    color: var(--danger);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .thumbnail {
    position: relative;
    max-width: 360px;
    margin: 6px 0;
    -webkit-user-select: none;
    user-select: none;
  }
  [data-movable] {
    cursor: move;
    touch-action: none;
  }
  canvas {
    display: block;
    width: 100%;
    border-radius: 6px;
    image-rendering: pixelated;
  }
  .outline {
    position: absolute;
    top: ${(100 * WELL.y) / SCREEN.height}%;
    left: ${(100 * WELL.x) / SCREEN.width}%;
    width: ${(100 * WELL.width) / SCREEN.width}%;
    height: ${(100 * WELL.height) / SCREEN.height}%;
    border: 2px dashed #fff;
    box-shadow: 0 0 0 1px #000;
  }
  .outline b {
    position: absolute;
    inset: auto 2px 2px auto;
    padding: 0 6px;
    background: #000;
    color: #fff;
    font-size: 12px;
  }
  lumine-sweeper {
    height: clamp(260px, 100svh, 500px);
    margin-bottom: 12px;
  }
`;

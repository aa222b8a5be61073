import { css } from 'lit';
import { tileStyles } from './tile-styles.js';

const layoutStyles = css`
  .marbles {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: radial-gradient(at 50% 40%, #fff2, #0002) var(--marbles-table, var(--table));
  }
  .grain {
    position: absolute;
    z-index: 2;
    width: 100%;
    height: 100%;
    pointer-events: none;
    will-change: transform;
  }
  @media (forced-colors) {
    .grain {
      display: none;
    }
  }
  .panel {
    z-index: 3;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
    min-height: 92px;
    margin: 10px 10px 0;
    padding: 6px;
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 2px 10px #0003;
  }
  .level {
    display: grid;
    gap: 2px;
    min-width: 0;
    padding: 6px;
    border-radius: 10px;
    text-align: left;
  }
  .level b {
    font-size: min(18px, 5cqw);
  }
  .chapter,
  .goal span {
    overflow: hidden;
    color: var(--muted);
    font-size: 12px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .lights {
    display: flex;
    gap: 3px;
    margin-top: 4px;
  }
  .lights i {
    flex: 0 1 12px;
    height: 7px;
    border: 1px solid #c77700;
    border-radius: 4px;
  }
  .lights .solved {
    border-color: #2b9a57;
    background: #2b9a57;
  }
  .lights [data-current] {
    outline: 1.5px solid var(--text);
  }
  .goal {
    display: grid;
    justify-items: center;
    gap: 2px;
    min-width: 84px;
    padding: 4px 8px 8px;
    border-radius: 10px;
    background: var(--wash);
  }
  .figure {
    --cell: min(30px, 84px / var(--rows), min(130px, 32cqw) / var(--columns));
    display: grid;
    grid-template: repeat(var(--rows), var(--cell)) / repeat(var(--columns), var(--cell));
  }
  .panel .readout {
    grid-column: -2;
  }
  .panel .readout b {
    font-size: 30px;
  }
  .urgent b {
    color: var(--danger);
  }
  .field-of-play {
    display: grid;
    flex: 1;
    place-content: center;
    margin: 12px 4px;
    container-type: size;
  }
  .map {
    --cell: round(down, min(100cqw / var(--columns), 100cqh / var(--rows), 84px), 1px);
    position: relative;
  }
  .cells {
    outline: 0;
  }
  [role='row'] {
    display: flex;
  }
  [data-marble] {
    cursor: grab;
    touch-action: none;
  }
  .cells:focus-visible + * .cursor {
    border-radius: 18%;
    outline: 3px solid #0b57d0;
    box-shadow: 0 0 0 5px #fff;
  }
  .spot {
    position: absolute;
    top: 0;
    z-index: 3;
    display: grid;
    width: var(--cell);
    height: var(--cell);
    pointer-events: none;
  }
  .selected .marble {
    outline: 3px solid #fff;
    box-shadow: 0 0 0 5px #14181d;
  }
  @container board (width >= 640px) or (aspect-ratio > 1.4) {
    .marbles {
      flex-direction: row-reverse;
    }
    .panel {
      grid-template-columns: 100%;
      align-self: center;
      gap: 2.5cqh;
      width: 190px;
      margin: 0 3cqw 0 0;
      padding: 2cqh 10px;
    }
    .figure {
      --cell: min(44px, 30cqh / var(--rows), 150px / var(--columns));
    }
    .field-of-play {
      margin: 20px;
    }
  }
`;

export const styles = [tileStyles, layoutStyles];

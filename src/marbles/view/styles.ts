import { css } from 'lit';
import { starStyles } from '../../shell/index.js';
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
    font-size: clamp(15px, 5cqw, 18px);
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
  /* Of a fixed size and a layer of its own, so that a new figure moves and paints nothing else. */
  .counter {
    display: grid;
    grid-column: -2;
    place-content: center;
    height: 80px;
    contain: size layout style;
    will-change: transform;
  }
  .counter b {
    font-size: 28px;
  }
  .par {
    display: grid;
    justify-items: center;
    color: var(--muted);
    font-size: 12px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .par .stars {
    font-size: 14px;
  }
  .urgent b {
    color: var(--danger);
  }
  .field-of-play {
    position: relative;
    display: grid;
    flex: 1;
    place-content: center;
    padding: 12px 4px;
    container-type: size;
  }
  .surround {
    position: absolute;
    inset: 0;
  }
  .map {
    --cell: round(down, min(100cqw / var(--columns), 100cqh / var(--rows), 128px), 1px);
    position: relative;
  }
  .cells {
    outline: 0;
    contain: layout style;
    will-change: transform;
  }
  [role='row'] {
    display: flex;
  }
  [data-marble] {
    cursor: grab;
  }
  [data-marble],
  [data-steering] {
    touch-action: none;
  }
  .cells:focus-visible + * .cursor {
    border-radius: 18%;
    outline: 3px solid #0b57d0;
    box-shadow: 0 0 0 5px #fff;
  }
  .pieces,
  .ways {
    position: absolute;
    inset: 0;
    z-index: 3;
    contain: size layout style;
    pointer-events: none;
  }
  .ways,
  .pieces > .spot {
    will-change: transform;
  }
  .spot {
    position: absolute;
    top: 0;
    z-index: 3;
    display: grid;
    width: var(--cell);
    height: var(--cell);
    contain: size layout style;
  }
  .selected .marble {
    outline: 3px solid #fff;
    box-shadow: 0 0 0 5px #14181d;
  }
  @container board (width >= 640px) or (aspect-ratio > 1.02) {
    .marbles {
      flex-direction: row-reverse;
    }
    .panel {
      grid-template-columns: 100%;
      align-self: center;
      gap: 2cqh;
      width: clamp(104px, 25cqw, 190px);
      margin: 0 2cqw 0 0;
      padding: 1.5cqh min(10px, 1.5cqw);
    }
    .figure {
      --cell: min(44px, 26cqh / var(--rows), min(150px, 20cqw) / var(--columns));
    }
    .field-of-play {
      padding: 2.5cqmin;
    }
  }
  @container board (height < 340px) and (aspect-ratio > 1.02) {
    .panel {
      gap: 4px;
    }
    .level {
      padding-block: 2px;
    }
    .level b {
      font-size: 15px;
    }
    .goal {
      padding: 6px 4px;
    }
    .goal span {
      display: none;
    }
  }
  @container board (width >= 1100px) and (height >= 680px) {
    .panel {
      width: 250px;
    }
    .level b {
      font-size: 24px;
    }
    .figure {
      --cell: min(60px, 30cqh / var(--rows), 210px / var(--columns));
    }
    .counter {
      height: 120px;
    }
    .counter b {
      font-size: 44px;
    }
    .chapter,
    .goal span,
    .par,
    .counter .readout > span:first-child {
      font-size: 15px;
    }
    .par .stars {
      font-size: 22px;
    }
  }
`;

export const styles = [tileStyles, starStyles, layoutStyles];

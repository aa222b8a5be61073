import { css } from 'lit';
import { sheetStyles } from './sheet-styles.js';
import { trayStyles } from './tray-styles.js';

const tableStyles = css`
  .quimbee {
    --table: var(--quimbee-table, light-dark(#5d2630, #2f171d));
    --paper: var(--quimbee-paper, light-dark(#fdf8e9, #2b2c31));
    --ink: var(--quimbee-ink, var(--for-paper, light-dark(#1c3c94, #b5ceff)));
    --for-paper: lch(from var(--quimbee-paper) var(--opposite));
    --print: var(--for-paper, light-dark(#3d372e, #e8e2d3));
    --rule: color-mix(in srgb, var(--print) 20%, var(--paper));
    --offer: color-mix(in srgb, #f5c518 28%, var(--paper));
    --brass: #f2cd7b;
    --cell: clamp(56px, 15cqw, 130px);
    display: grid;
    grid-template: 'players' auto 'pad' minmax(96px, 1fr) 'own' auto 'tray' auto / minmax(0, 1fr);
    height: 100%;
    padding: 6px;
    overflow: hidden auto;
    background: radial-gradient(at 30% 60%, #fff2, #0000 70%) var(--table);
    color: #fdf3e1;
    font-variant-numeric: tabular-nums;
  }
  [data-theme='contrast'] .quimbee {
    --table: #000;
    --paper: #000;
    --ink: #fff;
    --print: #fff;
    --rule: #fff;
  }
  .quimbee[data-level='2'] {
    --cell: 12.5cqw;
  }
  .quimbee:is([data-level='3'], [data-level='4']) {
    --cell: 8.2cqw;
    font-size: 13px;
  }
  [data-seat='0'] {
    --seat: #f2cd7b;
  }
  [data-seat='1'] {
    --seat: #8fd0f5;
  }
  [data-seat='2'] {
    --seat: #a5dd9b;
  }
  [data-seat='3'] {
    --seat: #f7a8c4;
  }
  [data-seat='4'] {
    --seat: #c9b5f7;
  }
  [data-seat='5'] {
    --seat: #ffb184;
  }
`;

const wideStyles = css`
  @container board (width >= 700px) or (aspect-ratio > 1.3) {
    .quimbee[data-level] {
      grid-template: 'tray players' auto 'tray pad' minmax(0, 1fr) 'tray own' auto / 32% minmax(
          0,
          1fr
        );
      column-gap: 3cqw;
      padding: 2.5cqh 3cqw 3.5cqh;
      font-size: clamp(13px, 1.7cqw, 22px);
    }
    .pad {
      gap: 2cqw;
      padding: 1cqh 1.6cqw 1.5cqh;
    }
    .tray {
      gap: 3cqh 6px;
      padding: 0;
    }
    .turn {
      flex-direction: column;
    }
    .turn strong {
      max-width: 100%;
      font-size: clamp(17px, 5.5cqmin, 40px);
    }
    .dice {
      grid-template-columns: repeat(3, minmax(0, 19cqh));
      gap: min(16px, 3.5cqh);
    }
    .main {
      min-height: clamp(40px, 10cqh, 72px);
      font-size: clamp(15px, 1.9cqw, 24px);
    }
  }
  @container board (height < 360px) and (aspect-ratio > 1.3) {
    .quimbee[data-level] {
      padding: 2px 8px 6px;
    }
    .pad {
      padding-block: 0;
    }
    .pad .face {
      width: 17px;
    }
    .players .player:not(:only-child) {
      padding-bottom: 0;
      line-height: 1.05;
    }
  }
`;

export const styles = [tableStyles, sheetStyles, trayStyles, wideStyles];

import { css } from 'lit';

const cardStyles = css`
  .face,
  .back {
    display: block;
    width: 100%;
    aspect-ratio: 3 / 2;
    border-radius: 6% / 9%;
    box-shadow:
      0 1px 1px #0003,
      0 3px 8px #0003;
    forced-color-adjust: none;
  }
  .face {
    background: var(--qombi-face, var(--paper, none) #fffefb);
    transition: 0.12s;
  }
  [data-face='linen'] {
    --paper:
      repeating-linear-gradient(#a9803014 0 1px, #0000 0 3px),
      repeating-linear-gradient(90deg, #a9803014 0 1px, #0000 0 3px);
  }
  [data-face='dotted'] {
    --paper: radial-gradient(#0002 0.8px, #0000 1.2px) center / 9px 9px;
  }
  [data-face='framed'] .face {
    outline: 1px solid #b9a36b;
    outline-offset: -5px;
  }
  .back {
    border: 4px solid #fffefb;
    background: var(--qombi-back, var(--pattern));
  }
  [data-back] {
    --pattern:
      repeating-linear-gradient(45deg, #fff4 0 1.5px, #0000 0 10px),
      repeating-linear-gradient(-45deg, #fff4 0 1.5px, #0000 0 10px) #a8343f;
  }
  [data-back='stripes'] {
    --pattern: repeating-linear-gradient(60deg, #21458a 0 8px, #4a71bd 0 16px);
  }
  [data-back='rings'] {
    --pattern: repeating-radial-gradient(circle, #176057 0 6px, #4c9b8e 7px 9px);
  }
  [data-back='checks'] {
    --pattern: repeating-conic-gradient(#53357d 0 25%, #7b5aa8 0 50%) center / 18px 18px;
  }
  .place {
    --mark: var(--qombi-highlight, light-dark(#17303a, #ffcf4a));
    position: relative;
    contain: size;
    aspect-ratio: 3 / 2;
    border-radius: 6% / 9%;
    background: light-dark(#00000014, #00000033);
    box-shadow: inset 0 1px 4px #0003;
    outline-offset: 5px;
  }
  [aria-pressed='true'] .face {
    box-shadow:
      0 0 0 var(--ring, 4px) var(--mark),
      var(--halo, 0 6px 12px #0005);
  }
  [data-highlight='lift'] [aria-pressed='true'] .face {
    --ring: 2px;
    transform: translateY(-7%) rotate(-3deg);
  }
  [data-highlight='glow'] {
    --ring: 2px;
    --halo: 0 0 16px 7px #ffc21a;
  }
  [data-highlight='corner'] [aria-pressed='true'] .face {
    --ring: 2px;
    background: linear-gradient(225deg, var(--mark) 14%, #0000 0), #fffefb;
  }
`;

const layoutStyles = css`
  .qombi {
    --columns: 3;
    --bar: var(--qombi-sidebar, light-dark(#eef1ec, #262c33));
    display: grid;
    grid-template-rows: auto 1fr auto;
    height: 100%;
    background:
      repeating-linear-gradient(#00000009 0 1px, #0000 0 4px),
      repeating-linear-gradient(90deg, #ffffff0d 0 1px, #0000 0 4px),
      radial-gradient(#ffffff24, #00000026) var(--qombi-table, light-dark(#9fc6bc, #1f434b));
  }
  [data-theme='contrast'] .qombi {
    --bar: #000;
    background: #000;
  }
  .table {
    display: grid;
    grid-row: 2;
    place-items: center;
    margin: 10px;
    container-type: size;
  }
  .places {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 2.6cqmin;
    width: calc(min(100cqw, 12cqh * var(--columns) * var(--columns)) * var(--size, 1));
  }
  [data-size='medium'] {
    --size: 0.85;
  }
  [data-size='small'] {
    --size: 0.7;
  }
  .sidebar {
    display: contents;
    color: var(--qombi-text, var(--text));
  }
  .readouts,
  .hand {
    padding: 10px 12px;
    background: var(--bar);
  }
  .readouts {
    justify-content: space-around;
    gap: 4px;
  }
  .readouts > * {
    position: relative;
    flex: 1;
    border-radius: 8px;
  }
  .readouts button:hover {
    background: #8882;
  }
  .ledger {
    display: none;
  }
  .hand {
    position: relative;
    display: grid;
    grid-template-columns: 140px 1fr;
    gap: 8px 14px;
  }
  .hand .deck {
    grid-row: span 2;
    aspect-ratio: 3 / 2;
    border-radius: 9px;
    opacity: 1;
  }
  .deck:not(.back) {
    border: 2px dashed;
  }
  .deck span {
    display: grid;
    margin: 0 6px;
    padding: 5px 2px;
    border-radius: 6px;
    background: #fffefb;
    color: #23262d;
    font-size: 13px;
    line-height: 1.2;
  }
  .deck:not([aria-disabled='true']) b {
    font-size: 15px;
  }
  .peek {
    position: absolute;
    top: -8px;
    left: 104px;
    width: 58px;
    rotate: 8deg;
  }
  @container board (width >= 640px) or (aspect-ratio > 1.4) {
    .qombi {
      --columns: 4;
      grid-template: 100% / 1fr 230px;
    }
    .table {
      grid-row: 1;
      margin: 2.5cqw;
    }
    .sidebar {
      display: flex;
      flex-direction: column;
      justify-content: space-between;
      padding: 1.5cqh 0;
      background: var(--bar);
    }
    .ledger {
      display: block;
      flex: 1;
      margin: 4px 16px;
      contain: strict;
      font-size: 13px;
    }
    .ledger p {
      display: flex;
      justify-content: space-between;
      gap: 8px;
      padding: 6px 0;
      border-top: 1px solid #8884;
    }
    .hand {
      grid-template-columns: 1fr 1fr;
      gap: 12px 8px;
    }
    .hand .deck {
      grid-column: span 2;
      max-height: 30cqh;
    }
    .hand .button {
      padding: 0;
    }
    .deck span {
      margin: 0 24px;
    }
    .peek {
      left: 140px;
      width: 76px;
    }
  }
`;

export const styles = [cardStyles, layoutStyles];

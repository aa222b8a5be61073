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
    transition: transform 0.12s;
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
    contain: size layout style;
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

const noteStyles = css`
  .place:has(> .note) {
    z-index: 1;
  }
  /* Beside a result, the cards of a low frame are too small for a label. */
  @container frame (height < 440px) {
    .stage:has(> .ending) .note {
      display: none;
    }
  }
  .note {
    position: absolute;
    bottom: 4px;
    left: 50%;
    width: max-content;
    max-width: 106%;
    padding: 2px 6px;
    border: 1px solid #23262d;
    border-radius: 12px;
    background: #fffefb;
    color: #23262d;
    font-size: clamp(11px, 3cqmin, 16px);
    font-weight: 600;
    line-height: 1.1;
    overflow-wrap: anywhere;
    translate: -50% 50%;
  }
  [data-note='odd'] {
    border-color: #fff;
    background: #a3231b;
    color: #fff;
  }
  [data-note='clue'] {
    background: #ffcf4a;
  }
  .welcome {
    display: flex;
    grid-area: welcome;
    align-items: center;
    justify-self: center;
    gap: 4px;
    max-width: calc(100% - 16px);
    margin-top: 8px;
    padding: 3px 2px 3px 14px;
    border-radius: 22px;
    background: var(--surface);
    font-size: 13px;
    line-height: 1.1;
  }
  .welcome button {
    min-height: 32px;
  }
  .welcome .button {
    margin-left: 6px;
    padding: 0 12px;
    border-radius: 16px;
  }
`;

const layoutStyles = css`
  .qombi {
    --columns: 3;
    --bar: var(--qombi-sidebar, var(--wash));
    --for-bar: lch(from var(--qombi-sidebar) var(--opposite));
    display: grid;
    grid-template: 'readouts' auto 'welcome' auto 'table' 1fr 'hand' auto / 100%;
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
    grid-area: table;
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
    color: var(--qombi-text, var(--for-bar, var(--text)));
  }
  .readouts,
  .hand {
    padding: 10px 12px;
    background: var(--bar);
    contain: layout style;
  }
  .readouts {
    grid-area: readouts;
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
    grid-area: hand;
    grid-template: 'deck hint clue' 'deck take take' / min(140px, 36%) 1fr 1fr;
    gap: 8px;
  }
  .hand .button {
    padding: 0 2px;
    font-size: clamp(12px, 3.9cqw, 14px);
    line-height: 1.1;
  }
  .hand .primary {
    grid-area: take;
    font-size: 15px;
  }
  .hand .deck {
    grid-area: deck;
    aspect-ratio: auto;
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
    font-size: clamp(11px, 3.6cqw, 13px);
    line-height: 1.15;
  }
  .deck:not([aria-disabled='true']) b {
    font-size: 1.15em;
  }
  .peek {
    position: absolute;
    top: -8px;
    left: min(104px, 26%);
    width: 52px;
    rotate: 8deg;
  }
  @container board (width >= 720px) or (aspect-ratio > 1.3) {
    .qombi {
      --columns: 4;
      grid-template: 'welcome side' auto 'table side' 1fr / 1fr clamp(204px, 24%, 300px);
    }
    .table {
      margin: min(2.5cqw, 3.5cqh);
    }
    .sidebar {
      display: flex;
      grid-area: side;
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
      order: 1;
      grid-template: 'deck deck' 25cqh 'hint clue' 'take take' / 1fr 1fr;
      gap: min(12px, 2cqh) 8px;
    }
    .readouts,
    .hand {
      padding: min(10px, 1.5cqh) 10px;
    }
    .deck span {
      margin: 0 8%;
      padding-block: 1cqh;
    }
    .peek {
      left: 64%;
      width: 31%;
    }
  }
`;

export const styles = [cardStyles, noteStyles, layoutStyles];

import { css } from 'lit';

export const tableStyles = css`
  .felt {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--cards-felt, light-dark(#186e43, #134733));
    color: #fff;
    forced-color-adjust: none;
  }
  /* The cloth has a layer of its own, so that no move paints it again. */
  .felt::before {
    content: '';
    position: absolute;
    inset: 0;
    background:
      repeating-linear-gradient(53deg, #0001, #0000 1px 2.3px),
      repeating-linear-gradient(-31deg, #0001, #0000 1px 2.7px),
      radial-gradient(at 50% 35%, #fff1, #0000 55%, #0005);
    will-change: transform;
  }
  [data-theme='contrast'] .felt,
  [data-theme='contrast'] .felt::before {
    background: #000;
  }
  .room {
    position: relative;
    flex: 1;
    overflow: hidden auto;
    contain: strict;
    scrollbar-width: thin;
    scrollbar-color: #fff8 #0000;
  }
  .felt .cards {
    position: absolute;
    inset: 0;
    contain: strict;
    outline: 0;
  }
  /* No script lays the cards anew for the paper, so they shrink to its width. */
  @media print {
    .felt .cards {
      width: var(--laid-for);
      scale: min(1, tan(atan2(100cqw, var(--laid-for))));
      transform-origin: 0 0;
    }
  }
  [data-pile] {
    position: absolute;
  }
  [aria-hidden] > .slot,
  .felt .leaping {
    pointer-events: none;
  }
  .felt .leaping {
    z-index: 4000;
  }
  .tappable {
    cursor: pointer;
    touch-action: none;
  }
  .slot:not(.bare) {
    background: #0002;
    box-shadow: inset 0 0 0 1.5px #fff6;
  }
  .slot > svg {
    opacity: 0.4;
  }
  .slot .icon {
    padding: 24%;
  }
  .slot .face {
    border-radius: inherit;
    background: #fff;
  }
  .slot .watermark {
    fill: #fff;
  }
  .covered {
    box-shadow: none;
  }
  .movable {
    cursor: grab;
    touch-action: none;
  }
  .dimmed::after {
    content: '';
    position: absolute;
    inset: 0;
    background: #00000047;
  }
  .felt [aria-selected='true'] {
    box-shadow: 0 0 0 3px #ffd23e;
  }
  /* Inside the card, so that in a fan it marks no other. */
  .highlighted {
    isolation: isolate;
  }
  .highlighted::before {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border: 3px solid #f5b800;
    border-radius: inherit;
    background: #ffd23e38;
  }
  /* Of a back, no more would show than its white margin. */
  .squeezed {
    overflow: clip;
  }
  .squeezed > * {
    scale: 1.16;
  }
  .caption {
    position: absolute;
    padding: 3px 9px;
    border-radius: 12px;
    background: #08281b;
    font-size: 13px;
    font-weight: 600;
    width: max-content;
    text-align: center;
    overflow-wrap: anywhere;
    translate: var(--shift) 3px;
  }
  .rail {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px clamp(9px, 3cqw, 22px);
    flex: none;
    height: 44px;
    background: #0007;
    contain: size layout;
  }
  @container board (width > 440px) {
    .rail .readout {
      display: flex;
      align-items: baseline;
      gap: 6px;
    }
  }
  .rail b {
    font-size: 17px;
  }
  .choices {
    position: absolute;
    inset: auto 6px 50px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  /* On a phone held sideways the height is needed for the cards. */
  @container board (height < 380px) and (width > 480px) {
    .felt {
      flex-direction: row;
    }
    .rail {
      flex-direction: column;
      gap: 10px;
      width: 78px;
      height: auto;
    }
    .rail .readout {
      display: grid;
      gap: 0;
      max-width: 100%;
      white-space: normal;
    }
    .felt .rail .button {
      max-width: 72px;
      padding: 4px 8px;
      font-size: 13px;
    }
    .choices {
      inset: auto 84px 6px 6px;
    }
  }
  .rail .readout > span:first-child {
    max-width: 84px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .felt .button {
    min-height: 36px;
    border: 0;
    background: #ffd23e;
    color: #221a00;
    outline-color: #fff;
  }
  .felt .target {
    outline: 3px dashed #ffd23e;
  }
  .felt .dragged {
    z-index: 3000;
    box-shadow: 0 5px 14px #0007;
    cursor: grabbing;
    will-change: translate;
  }
  .cursor {
    position: absolute;
    z-index: 2500;
    border-radius: calc(var(--card) * 0.075);
    pointer-events: none;
    will-change: translate;
  }
  .cards:focus-visible:not(.by-pointer) .cursor {
    outline: 3px solid #7fe3ff;
    box-shadow: 0 0 0 5px #001c2b;
  }
`;

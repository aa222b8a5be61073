import { css } from 'lit';

export const tableStyles = css`
  .felt {
    display: flex;
    flex-direction: column;
    height: 100%;
    background:
      repeating-linear-gradient(53deg, #0001, #0000 1px 2.3px),
      repeating-linear-gradient(-31deg, #0001, #0000 1px 2.7px),
      radial-gradient(at 50% 35%, #fff1, #0000 55%, #0005)
        var(--cards-felt, light-dark(#186e43, #134733));
    color: #fff;
    forced-color-adjust: none;
  }
  [data-theme='contrast'] .felt {
    background: #000;
  }
  .felt .cards {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: clip;
    outline: 0;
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
  .dimmed {
    filter: brightness(0.72);
  }
  .highlighted,
  .felt [aria-selected='true'] {
    box-shadow: 0 0 0 3px #ffd23e;
  }
  .caption {
    position: absolute;
    padding: 3px 9px;
    border-radius: 12px;
    background: #08281b;
    font-size: 13px;
    font-weight: 600;
    white-space: nowrap;
    translate: -50% 3px;
  }
  .rail {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px 16px;
    height: 44px;
    background: #0004;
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
  .rail .button {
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
  }
  .cards:focus-visible:not(.by-pointer) .cursor {
    outline: 3px solid #7fe3ff;
    box-shadow: 0 0 0 5px #001c2b;
  }
`;

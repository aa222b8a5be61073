import { css } from 'lit';

export const trayStyles = css`
  .tray {
    --focus: #fff;
    grid-area: tray;
    contain: layout style;
    display: grid;
    grid-template: 'turn turn' 'dice dice' 'main more' / 1fr 48px;
    gap: 8px 6px;
    align-content: safe center;
    padding-top: 10px;
    font-size: 14px;
    text-align: center;
  }
  .turn {
    grid-area: turn;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px 12px;
  }
  .turn strong {
    min-width: 0;
    padding: 1px 16px;
    overflow: hidden;
    border-radius: 20px;
    background: var(--seat);
    color: #1d1814;
    font-size: 19px;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .dice {
    grid-area: dice;
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 56px));
    justify-content: center;
    gap: 7px;
  }
  .die {
    position: relative;
    aspect-ratio: 1;
    contain: size layout style;
    border-radius: 20%;
  }
  .dice .die[aria-disabled] {
    opacity: 1;
  }
  .die:disabled path {
    opacity: 0.15;
  }
  .face {
    display: block;
    border-radius: 20%;
    background: linear-gradient(150deg, #fff9, #fff0 50%, #8a6a2a30) var(--quimbee-die, #f7eed6);
    box-shadow:
      inset 0 -3px 2px #8a6a2a55,
      0 3px 5px #0008;
    fill: none;
    stroke: var(--quimbee-pip, #2a211c);
    stroke-width: 4.2;
    stroke-linecap: round;
  }
  [data-face='7'] {
    stroke: #b3202a;
    stroke-width: 2.4;
  }
  .die[aria-pressed='true'] {
    translate: 0 -3px;
    box-shadow:
      0 0 0 2px var(--table),
      0 0 0 4px var(--brass);
  }
  .die[aria-pressed='false'] .icon {
    visibility: hidden;
  }
  .die .icon {
    position: absolute;
    top: -8px;
    right: -6px;
    width: 19px;
    height: 19px;
    border-radius: 50%;
    background: var(--brass);
    color: #2a211c;
  }
  .keys {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 4px;
  }
  .key,
  .main {
    display: grid;
    place-items: center;
    min-height: 34px;
    border: 1px solid #fff4;
    border-radius: 8px;
    background: #0003;
    font-weight: 600;
  }
  .keys .key {
    flex: 1 1 14.5%;
  }
  .keys .key:nth-child(n + 7) {
    flex-basis: 17%;
  }
  [data-action='more'] {
    grid-area: more;
  }
  .main,
  .key[aria-pressed='true'] {
    background: var(--seat, var(--brass));
    color: #2a211c;
  }
  .main {
    grid-area: main;
    contain: strict;
    min-height: 48px;
    font-size: 18px;
  }
`;

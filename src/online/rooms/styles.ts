import { css } from 'lit';

export const roomStyles = css`
  .stage:has(> .lobby) .board {
    visibility: hidden;
  }
  .stage:has(> .lobby) + .status:not(:has(.notice)) {
    display: none;
  }
  .room-banner:not([data-due]) {
    background: color-mix(in srgb, var(--accent) 14%, var(--surface));
    color: var(--text);
  }
  .room-banner b {
    flex: 1;
  }
  .company {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 0 2px;
  }
  .presence {
    flex: none;
    width: 10px;
    height: 10px;
    border: 2px solid;
    border-radius: 50%;
  }
  .presence[data-presence='here'] {
    border-width: 5px;
  }
  .presence[data-presence='computer'] {
    border-width: 5px;
    border-radius: 1px;
    opacity: 0.55;
  }
  .lobby {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    background: var(--surface);
    outline: 0;
  }
  .lobby-parts {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 420px);
    place-content: safe center;
    align-items: center;
    gap: 14px 56px;
    padding: 12px 14px;
    overflow: auto;
  }
  .invitation {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px 12px;
  }
  .invitation p {
    align-self: end;
    font-weight: 600;
  }
  .invitation .button {
    align-self: start;
  }
  .code {
    grid-row: span 2;
    width: 132px;
    height: 132px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: #fff;
    fill: #000;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
  .lobby :is(.invitation input, select) {
    min-width: 0;
    min-height: 36px;
    padding: 0 10px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--surface);
    color: inherit;
    font: inherit;
    font-size: 16px;
  }
  .invitation input {
    grid-column: 1 / -1;
    text-overflow: ellipsis;
  }
  .arrival {
    display: grid;
    gap: 10px;
  }
  .frame .seats {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .seats li {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 41px;
    border-bottom: 1px solid var(--line);
  }
  .seats span {
    flex: 1;
    min-width: 0;
    overflow: clip;
    overflow-wrap: anywhere;
  }
  .seats bdi {
    font-weight: 600;
  }
  .seats .presence {
    color: var(--accent-text);
  }
  .seats small,
  .seats .free,
  .lobby-foot p {
    color: var(--muted);
  }
  .seats .free .presence {
    border-style: dotted;
    color: inherit;
  }
  .lobby fieldset {
    min-width: 0;
    margin: 6px 0 0;
    padding: 0;
    border: 0;
  }
  .lobby input[type='checkbox'] {
    width: 24px;
    height: 24px;
    accent-color: var(--accent);
  }
  .lobby-foot {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 14px;
    min-height: 57px;
    padding: 8px 14px;
    border-top: 1px solid var(--line);
    font-size: 14px;
  }
  .lobby-foot .button {
    flex: none;
    font-size: 15px;
  }
  dialog .kept {
    margin: 8px 0 0;
  }
  @container frame (width >= 640px) {
    .lobby-parts {
      grid-template-columns: repeat(2, minmax(0, 360px));
    }
  }
  @container frame (width >= 640px) and (height >= 560px) {
    .invitation {
      grid-template-columns: minmax(0, 1fr);
      text-align: center;
    }
    .code {
      grid-row: auto;
      justify-self: center;
      width: 220px;
      height: 220px;
    }
  }
`;

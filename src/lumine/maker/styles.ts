import { css } from 'lit';

export const makerStyles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  * {
    box-sizing: border-box;
  }
  .maker {
    --line: light-dark(#767b85, #8a8f99);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 20px;
    align-items: start;
    padding: 14px;
    border-radius: 14px;
    background: light-dark(#f1eee6, #14161b);
    color: light-dark(#23262d, #eeece6);
    color-scheme: light dark;
    font:
      15px / 1.4 system-ui,
      sans-serif;
  }
  @container (width > 900px) {
    .maker {
      grid-template-columns: 370px minmax(0, 1fr);
    }
    .result {
      position: sticky;
      top: 10px;
    }
  }
  .drop {
    padding: 4px 14px 14px;
    border: 2px dashed var(--line);
    border-radius: 12px;
    text-align: center;
  }
  fieldset {
    min-width: 0;
    margin: 16px 0 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 4px;
    font-size: 17px;
    font-weight: 700;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 46px;
  }
  .row > span {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  small {
    display: block;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin: 8px 0;
  }
  .button,
  input {
    min-height: 38px;
    padding: 0 12px;
    border: 1px solid var(--line);
    border-radius: 9px;
    background: light-dark(#fff, #1d2026);
    color: inherit;
    font: inherit;
  }
  input {
    width: 120px;
    font-size: 16px;
  }
  .button {
    font-weight: 600;
    cursor: pointer;
  }
  .button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  .primary {
    background: light-dark(#1d5c63, #8fd3d0);
    color: light-dark(#fff, #10262a);
  }
  [role='status'] p {
    margin: 6px 0;
    overflow-wrap: anywhere;
  }
  .error {
    color: light-dark(#a3231b, #ffaba3);
    font-weight: 600;
  }
  lumine-sweeper {
    height: 680px;
  }
`;

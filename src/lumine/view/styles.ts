import { css } from 'lit';

export const nightStyles = css`
  .night {
    --focus: #fff;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
    padding: 10px 6px;
    background: var(--lumine-table, radial-gradient(at 50% 0, #1d2b5c, #090d1f 75%));
    color: #f1f5ff;
    color-scheme: dark;
  }
  [data-theme='contrast'] .night {
    background: #000;
  }
  .night .readouts {
    align-items: center;
    justify-content: center;
    gap: min(28px, 4cqw);
  }
  .night .tool {
    min-width: 44px;
    background: #ffffff1c;
    box-shadow: inset 0 0 0 1px #fff3;
  }
`;

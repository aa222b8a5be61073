import { css } from 'lit';

export const endingStyles = css`
  .ending {
    position: absolute;
    bottom: 12px;
    left: 50%;
    display: grid;
    gap: 10px;
    width: min(400px, 100% - 20px);
    max-height: calc(100% - 24px);
    padding: 16px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 12px 44px #0007;
    text-align: center;
    text-wrap: balance;
    translate: -50% 0;
    animation: ending-rise 0.3s ease-out;
  }
  @keyframes ending-rise {
    from {
      translate: -50% 40px;
    }
  }
  .ending h2 {
    margin: 0 30px;
    font-size: 23px;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .ending > .tool {
    position: absolute;
    top: 8px;
    right: 8px;
  }
  .ending .button-row {
    margin: 0;
  }
  .ending .button {
    flex: auto;
    padding-inline: 10px;
  }
  .ending textarea {
    width: 100%;
    font: inherit;
  }
  .ending p:empty {
    display: none;
  }
  .confetti {
    position: absolute;
    top: 100%;
    left: 50%;
    width: 8px;
    height: 13px;
    pointer-events: none;
  }
`;

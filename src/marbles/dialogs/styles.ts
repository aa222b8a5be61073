import { css } from 'lit';

export const marblesDialogStyles = css`
  .picture {
    --cell: 26px;
    display: grid;
    grid-template-columns: repeat(var(--columns), var(--cell));
    isolation: isolate;
  }
  .picture .marble {
    inset: 0;
  }
  .light-grid {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 9px;
  }
  .light {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 2px;
    height: 44px;
    border-radius: 10px;
    background: radial-gradient(at 50% 0, #fff4, #0000 70%) #ffb23e;
    color: #2b1a00;
    font-weight: 700;
  }
  .light .icon {
    width: 15px;
    height: 15px;
    stroke-width: 3;
  }
  .light.solved {
    background-color: #17703d;
    color: #fff;
  }
  button.light.locked {
    background-color: #8c2620;
    color: #fff;
    opacity: 0.75;
  }
  .light[aria-current='true'] {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 4.5px var(--text);
  }
  h3 small {
    color: var(--muted);
    font-weight: 400;
  }
  .line .button:first-child {
    justify-content: flex-start;
    text-align: left;
  }
  .line .button {
    padding-inline: 10px;
  }
`;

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
  p:not(:empty) + .retry {
    margin-top: 8px;
  }
  /* Beside the result there is room for the map alone. */
  @container board (width < 480px) and (height < 400px) {
    .stage:has(> .ending) .panel {
      display: none;
    }
  }
  .line .button:first-child {
    justify-content: flex-start;
    text-align: left;
  }
  .line .button {
    padding-inline: 10px;
  }
`;

import { css } from 'lit';

export const quimbeeDialogStyles = css`
  .hand {
    display: inline-flex;
    gap: 3px;
    vertical-align: middle;
  }
  .hand .face {
    width: 26px;
    border: 1px solid #8a8068;
    box-shadow: none;
  }
  .example {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 14px;
    margin: 12px 0;
  }
  .example p {
    flex: 1 1 260px;
    margin: 0;
  }
  .line small {
    display: block;
    color: var(--muted);
  }
  .line [aria-invalid='true'] {
    box-shadow: 0 0 0 2px var(--danger);
  }
  /* Beside the result, the sheets are all that matters. */
  @container board (width < 700px) {
    .stage:has(> .ending) .quimbee {
      grid-template: 'players' auto 'pad' minmax(96px, 1fr) 'own' auto / minmax(0, 1fr);
      height: 100cqh;
      padding: 4px 6px 6px;
    }
    .stage:has(> .ending) .pad {
      padding-block: 0;
    }
    .stage:has(> .ending) .tray {
      display: none;
    }
  }
  .standings table {
    margin-bottom: 8px;
    width: 100%;
    border-collapse: collapse;
    font: inherit;
  }
  .standings caption,
  .standings thead {
    position: absolute;
    clip-path: inset(50%);
  }
  .standings td {
    padding: 2px 6px;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
  .standings td:last-child {
    font-weight: 700;
    text-align: right;
  }
  .advice .face {
    width: 22px;
  }
  .advice tbody tr:first-child td {
    background: var(--wash);
    font-weight: 700;
  }
  .mistakes li {
    margin-bottom: 14px;
  }
  .mistakes p {
    margin: 4px 0;
  }
`;

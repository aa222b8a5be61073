import { css } from 'lit';

/** They weigh little, so that an author's own rules outrank them. */
export const styles = css`
  .kit {
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--wash);
  }
  .kit-table {
    display: grid;
    flex: 1;
    place-content: safe center;
    justify-items: center;
    gap: 8px;
    padding: 12px;
    overflow: auto;
    container-type: size;
  }
  .kit-bar,
  .kit-actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 8px 16px;
  }
  .kit-bar {
    padding: 8px 12px;
    background: var(--surface);
  }
  @container board (aspect-ratio > 1.4) {
    .kit {
      flex-direction: row;
    }
    .kit-bar {
      flex-direction: column;
      width: clamp(130px, 20%, 220px);
    }
  }
  /* An author's plain buttons must not vanish under the frame's reset. */
  :where(.kit-table) button:where(:not([data-cell], .button)) {
    min-width: 40px;
    min-height: 40px;
    padding: 4px 12px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--surface);
  }
  :where(.grid) {
    --gap: 1.5cqmin;
    display: grid;
    gap: var(--gap);
    width: min(100cqw, (100cqh - var(--around, 0px)) * var(--columns) / var(--rows));
  }
  :where(.grid [role='row']) {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--gap);
  }
  [data-cell] {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    width: 100%;
    aspect-ratio: 1;
    contain: size layout;
    border-radius: 12%;
    background: var(--surface);
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--text) 45%, var(--surface));
    font-size: calc(45cqmin / var(--columns));
  }
  [data-cell][aria-disabled='true'] {
    opacity: 1;
  }
  [data-dragged] {
    z-index: 1;
  }
`;

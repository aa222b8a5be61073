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
    position: relative;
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
  :where(.kit-table) button:where(:not([data-cell], [data-key], .button)) {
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
  /* Thinking time is not free. */
  [inert] [data-clock] .kit-table {
    visibility: hidden;
  }
  [data-swiped] .kit-table {
    touch-action: none;
  }
  .kit-actions [aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
    text-decoration: underline;
  }

  /* Below 16 px, a phone zooms in on a field. */
  .typing,
  .swiping {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    outline-offset: -3px;
    background: none;
    color: #0000;
    caret-color: #0000;
    font-size: 16px;
    pointer-events: none;
  }
  [data-cell] .typing {
    border-radius: inherit;
    cursor: pointer;
    pointer-events: auto;
  }
  .kit-table > .typing:focus-visible {
    outline-width: 2px;
    outline-offset: -2px;
  }
  .kit-table:has(.grid) > :is(.typing, .swiping) {
    display: none;
  }

  :where(.keyboard) {
    display: grid;
    gap: 5px;
    width: min(100cqw, 500px);
  }
  :where(.keys) {
    display: flex;
    justify-content: center;
    gap: 4px;
  }
  :where([data-key]) {
    --key: var(--surface);
  }
  [data-key] {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-width: 0;
    height: clamp(28px, 10cqh, 52px);
    border: 1px solid color-mix(in srgb, var(--text) 45%, var(--surface));
    border-radius: 7px;
    background: var(--key);
    color: lch(from var(--key) var(--opposite));
    font-size: 17px;
    font-weight: 600;
    text-transform: uppercase;
  }
  [data-key='ß'] {
    text-transform: none;
  }
  [data-key]:has(.icon) {
    flex-grow: 1.6;
  }
  [data-sign]::after {
    position: absolute;
    top: 2px;
    right: 3px;
    font-size: 10px;
    line-height: 1;
    content: attr(data-sign);
  }
  [data-dragged] {
    z-index: 1;
  }
`;

import { css } from 'lit';

export const levelsStyles = css`
  dialog h3:has(+ .hint + .light-grid) {
    margin-bottom: 0;
  }
  h3 small {
    color: var(--muted);
    font-weight: 400;
  }
  .light-grid {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(50px, 17%), 1fr));
    align-items: start;
    gap: 10px clamp(6px, 1.6%, 10px);
  }
  .light {
    display: grid;
    overflow: hidden;
    border-radius: 10px;
    background: var(--wash);
    box-shadow: 0 1px 4px #0004;
    outline-offset: 5px;
    scroll-margin: 12px;
  }
  .lamp {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px;
    background: radial-gradient(at 50% 0, #fff3, #0000 70%) #ffb23e;
    color: #2b1a00;
    font-weight: 700;
  }
  .lamp .icon {
    width: 13px;
    height: 13px;
    stroke-width: 3;
  }
  .solved .lamp {
    background-color: #17703d;
    color: #fff;
  }
  .locked .lamp {
    background-color: #8c2620;
    color: #fff;
  }
  button.light.locked {
    opacity: 1;
  }
  .locked .thumbnail {
    opacity: 0.4;
  }
  .light .stars {
    margin-top: -2px;
    font-size: clamp(14px, 4cqw, 18px);
  }
  .light[aria-current='true'] {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 4.5px var(--text);
  }
  @media (hover) {
    .light:not(.locked):hover {
      translate: 0 -2px;
    }
  }
  @media (forced-colors) {
    .light {
      border: 1px solid;
    }
    .light[aria-current='true'] {
      border-width: 4px;
    }
  }
`;

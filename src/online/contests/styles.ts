import { css } from 'lit';

export const contestStyles = css`
  .contest {
    display: grid;
    grid-template-columns: minmax(0, 460px);
    place-content: safe center;
    padding: 16px;
    overflow: auto;
    background:
      linear-gradient(color-mix(in srgb, var(--accent) 14%, var(--surface)), var(--surface) 45%),
      var(--surface);
  }
  .contest:focus-visible {
    outline: 3px solid var(--focus);
    outline-offset: -3px;
  }
  .poster {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    text-align: center;
  }
  .cup {
    display: grid;
    justify-self: center;
    padding: 12px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .cup .icon {
    width: 34px;
    height: 34px;
    stroke-width: 1.6;
  }
  [data-status='closed'] .cup {
    display: none;
  }
  .poster h2 {
    margin: 0;
    font-size: 25px;
    line-height: 1.15;
    letter-spacing: -0.01em;
    overflow-wrap: anywhere;
  }
  .when {
    color: var(--accent-text);
    font-weight: 600;
  }
  .frame .terms {
    display: grid;
    gap: 5px;
    margin: 4px 0;
    padding: 12px 14px 12px 30px;
    border-radius: 10px;
    background: var(--wash);
    text-align: left;
  }
  .poster > :is(.button, .link) {
    justify-self: center;
  }
  .poster .need {
    font-weight: 600;
  }
  .poster .hint {
    color: var(--muted);
    font-size: 13px;
  }
  .poster .problem {
    color: var(--danger);
  }
  .ending .ranked:has(b:empty) {
    visibility: hidden;
  }
  .contest-banner time {
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }
  @container frame (height < 500px) {
    .cup {
      display: none;
    }
  }
`;

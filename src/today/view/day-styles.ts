import { css } from 'lit';

/** The week and the calendar. */
export const dayStyles = css`
  .days {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    grid-template-rows: 18px;
    grid-auto-rows: 38px;
    place-items: center;
  }
  .weekday {
    color: var(--muted);
    font-size: 11px;
    font-weight: 600;
  }
  .day {
    position: relative;
    width: min(100%, 36px);
    aspect-ratio: 1;
    border-radius: 50%;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  .day svg {
    position: absolute;
    inset: 0;
    rotate: -90deg;
    fill: none;
    stroke: var(--line);
  }
  .day:disabled svg {
    display: none;
  }
  .day span {
    position: relative;
  }
  .arc {
    stroke: var(--accent);
    stroke-width: 3.5;
    transition: stroke-dasharray 0.6s;
  }
  .day[data-complete] {
    color: var(--on-accent);
    background: var(--accent);
    forced-color-adjust: none;
  }
  .day[aria-current] {
    font-weight: 800;
  }
  .day[aria-current] span {
    text-decoration-line: underline;
    text-decoration-thickness: 2px;
    text-underline-offset: 3px;
  }
  .day[aria-pressed='true']::before {
    content: '';
    position: absolute;
    inset: -3px;
    border: 2px solid var(--text);
    border-radius: 10px;
  }
  .calendar {
    align-self: start;
  }
  .calendar .days {
    grid-auto-rows: 42px;
  }
  .month {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 4px;
  }
  .note {
    color: var(--muted);
    font-size: 12px;
    text-align: center;
  }
  @media (hover) {
    .day:enabled:hover {
      box-shadow: inset 0 0 0 20px #8883;
    }
  }
`;

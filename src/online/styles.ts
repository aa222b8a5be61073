import { css } from 'lit';

export const nameFormStyles = css`
  .name-form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: 0 8px;
    text-align: left;
  }
  .name-form label {
    display: grid;
    gap: 3px;
    font-size: 14px;
    font-weight: 600;
  }
  .frame .name-form input[type='text'] {
    width: 100%;
    max-width: none;
    min-height: 40px;
    padding: 0 10px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--surface);
    color: inherit;
    font: inherit;
    font-size: 16px;
    font-weight: 400;
  }
  .frame .name-form .problem {
    grid-column: 1 / -1;
    margin: 4px 0 0;
    color: var(--danger);
    font-size: 14px;
  }
  .link {
    min-height: 32px;
    color: var(--accent-text);
    font-size: 14px;
    font-weight: 600;
    text-decoration: underline;
  }
`;

export const offerStyles = css`
  .offer {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 8px;
    padding: 8px 14px;
    background: color-mix(in srgb, var(--accent) 14%, var(--surface));
    font-size: 14px;
  }
  .offer p {
    flex: 1 1 260px;
    margin: 0;
  }
  .offer .button {
    min-height: 34px;
  }
`;

export const resultStyles = css`
  .ending .ranked {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 10px;
    padding: 4px 8px;
    border-radius: 10px;
    background: var(--wash);
    font-size: 14px;
  }
`;

export const boardStyles = css`
  .leaderboard {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    line-height: 1.35;
  }
  .frame .leaderboard p {
    margin: 0;
  }
  .leaderboard .hint {
    color: var(--muted);
    font-size: 13px;
  }
  .joining {
    display: grid;
    gap: 4px;
    padding: 10px 12px;
    border-radius: 10px;
    background: var(--wash);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: 10px;
    padding: 36px 0;
    color: var(--muted);
    text-align: center;
  }
  .winner {
    padding: 8px 12px;
    border-left: 4px solid #f2c744;
    border-radius: 4px 10px 10px 4px;
    background: var(--wash);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .ranking .tool {
    min-height: 28px;
    margin-left: 4px;
    padding: 0;
    color: var(--accent-text);
    vertical-align: middle;
  }
  .standing {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 10px;
  }
  .standing b {
    color: var(--accent-text);
  }
  .standing span,
  .axis,
  .ranking small {
    color: var(--muted);
    font-size: 13px;
    font-weight: 400;
  }
  .bars {
    display: flex;
    align-items: flex-end;
    gap: 3px;
    height: 62px;
    border-bottom: 1px solid var(--muted);
  }
  .bars span {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    min-width: 0;
  }
  .bars small {
    font-size: 12px;
    font-weight: 700;
    white-space: nowrap;
  }
  .bars i {
    align-self: stretch;
    border-radius: 3px 3px 0 0;
    background: color-mix(in srgb, var(--text) 45%, var(--surface));
    forced-color-adjust: none;
  }
  .bars [data-own] i {
    min-height: 2px;
    background: var(--accent);
  }
  .axis {
    display: flex;
    justify-content: space-between;
  }
  .frame .ranking {
    width: 100%;
    margin: 0;
    border-collapse: collapse;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }
  .frame .ranking :is(td, th) {
    padding: 3px 6px;
    border: 0;
    font-weight: inherit;
    text-align: left;
  }
  .frame .ranking thead th {
    position: relative;
    padding: 0;
  }
  .frame .ranking tbody th {
    width: 100%;
    overflow: clip;
    overflow-wrap: anywhere;
  }
  .frame .ranking td:last-child {
    text-align: right;
    white-space: nowrap;
  }
  .ranking tbody + tbody {
    border-top: 2px dotted var(--line);
  }
  .ranking [aria-current] {
    background: color-mix(in srgb, var(--accent) 14%, var(--surface));
    font-weight: 700;
  }
  .medal {
    display: block;
    min-width: 22px;
    border-radius: 11px;
    font-size: 13px;
    line-height: 22px;
    text-align: center;
    white-space: nowrap;
  }
  .medal:is([data-place='1'], [data-place='2'], [data-place='3']) {
    width: 22px;
    margin: auto;
    background: #f2c744;
    color: #23262d;
  }
  .ranking .medal[data-place='2'] {
    background: #cfd4dc;
  }
  .ranking .medal[data-place='3'] {
    background: #e3ab7c;
  }
  .membership {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
  }
  .membership p {
    width: 100%;
  }
  .leaderboard > .hint:empty {
    position: absolute;
  }
`;

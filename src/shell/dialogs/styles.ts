import { css } from 'lit';

export const dialogStyles = css`
  dialog:focus-visible {
    outline: none;
  }
  dialog {
    width: 480px;
    max-width: calc(100vw - 24px);
    max-height: min(680px, 100dvh - 24px);
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--text);
    box-shadow: 0 18px 60px #0006;
    overflow-wrap: break-word;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
    animation: dialog-rise 0.16s ease-out;
  }
  dialog.small {
    width: 340px;
  }
  dialog.large {
    width: 640px;
  }
  dialog::backdrop {
    background: #0b0d1288;
  }
  @keyframes dialog-rise {
    from {
      translate: 0 12px;
    }
  }
  .dialog-head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 10px 10px 4px 20px;
  }
  dialog h2 {
    margin: 0;
    font-size: 20px;
  }
  dialog h3 {
    margin: 22px 0 8px;
    font-size: 16px;
  }
  dialog h3:first-child {
    margin-top: 4px;
  }
  .dialog-body {
    padding: 6px 20px 20px;
    overflow: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
    line-height: 1.5;
  }
  dialog p,
  dialog ul,
  dialog ol {
    margin: 0 0 10px;
  }
  dialog ul,
  dialog ol {
    padding-left: 20px;
  }
  .hint {
    color: var(--muted);
    font-size: 14px;
  }
  .problem {
    color: var(--danger);
    font-weight: 600;
  }
  .button-row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-top: 14px;
  }
  .button-row.end {
    justify-content: flex-end;
  }
  .menu-item {
    display: flex;
    align-items: center;
    gap: 12px;
    width: calc(100% + 20px);
    min-height: 44px;
    margin: 0 -10px;
    padding: 0 10px;
    border-radius: 10px;
    text-align: left;
  }
  .menu-item span {
    flex: 1;
  }
  .menu-item:hover {
    background: var(--wash);
  }
  .menu-item[aria-pressed='true'] span::after {
    content: ' ✓' / '';
  }
  kbd {
    display: inline-block;
    min-width: 26px;
    padding: 1px 6px;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 6px;
    font: inherit;
    font-size: 13px;
    text-align: center;
  }
  .field {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: 46px;
  }
  dialog select,
  dialog textarea,
  dialog input[type='text'],
  dialog input[type='number'] {
    min-width: 0;
    max-width: 60%;
    min-height: 38px;
    padding: 0 10px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--surface);
    color: inherit;
    font: inherit;
    font-size: 16px;
  }
  .line {
    display: flex;
    align-items: center;
    gap: 6px;
    margin: 8px 0;
  }
  dialog .line > :first-child,
  dialog .line > input[type='text'] {
    flex: 1;
    min-width: 0;
    max-width: none;
    overflow-wrap: anywhere;
  }
  dialog input {
    accent-color: var(--accent);
  }
  dialog input[type='checkbox'] {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
  }
  dialog input[type='color'] {
    width: 52px;
    height: 34px;
  }
  dialog summary {
    margin-top: 14px;
    padding: 8px 0;
    font-weight: 700;
    cursor: pointer;
  }
  dialog table {
    width: 100%;
    margin-bottom: 10px;
    border-collapse: collapse;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }
  dialog caption {
    padding: 10px 0 2px;
    font-weight: 600;
    text-align: left;
  }
  dialog th,
  dialog td {
    padding: 6px 4px;
    border-bottom: 1px solid var(--line);
    font-weight: 400;
    text-align: left;
  }
  dialog td bdi {
    overflow-wrap: anywhere;
  }
  dialog thead th {
    color: var(--muted);
    font-size: 13px;
  }
  dialog :is(td, th):last-child {
    text-align: right;
  }
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(84px, 1fr));
    gap: 6px;
    margin: 0;
  }
  .figures:has(> :nth-child(4):last-child) {
    grid-template-columns: repeat(4, 1fr);
  }
  .figures div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 8px 4px;
    border-radius: 10px;
    background: var(--wash);
    line-height: 1.25;
    text-align: center;
  }
  .figures dt {
    color: var(--muted);
    font-size: 12px;
  }
  .figures dd {
    margin: 0;
    font-size: 19px;
    font-weight: 700;
  }
  .illustrated {
    display: flex;
    align-items: center;
    gap: 14px;
    margin: 12px 0;
  }
  .illustrated > :first-child {
    flex: none;
  }
  .illustrated p {
    margin: 0;
  }
`;

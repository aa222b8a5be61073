import { css } from 'lit';
import { frameStyles } from '../shell/index.js';

const layoutStyles = css`
  :host {
    height: auto;
  }
  .frame {
    height: auto;
    min-height: 420px;
    container-type: inline-size;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0 28px;
    padding: 10px 20px 0;
    border-bottom: 1px solid var(--line);
    background: var(--wash);
  }
  h1,
  h2 {
    margin: 0;
    letter-spacing: -0.01em;
    overflow-wrap: anywhere;
  }
  h1 {
    padding-bottom: 8px;
    font-size: 22px;
  }
  h2 {
    font-size: 18px;
    outline: 0;
  }
  nav {
    display: flex;
    flex: 1 1 260px;
    max-width: 480px;
  }
  nav button {
    flex: auto;
    min-height: 44px;
    border-bottom: 3px solid #0000;
    color: var(--muted);
    font-weight: 600;
    outline-offset: -3px;
  }
  nav [aria-current] {
    border-color: var(--accent);
    color: var(--text);
  }
  .body {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
    padding: 18px 20px;
  }
  ol,
  ul,
  dl,
  dd,
  figure,
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    list-style: none;
  }
  small,
  .hint,
  .facts {
    color: var(--muted);
    font-size: 13px;
  }
  code,
  textarea {
    font:
      13px / 1.4 ui-monospace,
      monospace;
    overflow-wrap: anywhere;
  }
  .empty {
    max-width: 44ch;
    margin: auto;
    padding: 48px 0;
    color: var(--muted);
    text-align: center;
  }
  .card,
  .chart,
  .tiles div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    padding: 14px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.8);
  }
  .notices {
    position: sticky;
    bottom: 0;
    outline: 0;
  }
  .toast {
    display: flex;
    align-items: center;
    gap: 12px;
    min-height: 56px;
    padding: 8px 20px;
    border-top: 3px solid var(--accent);
    background: var(--wash);
  }
  .toast[data-problem] {
    border-color: var(--danger);
    color: var(--danger);
    font-weight: 600;
  }
  .toast p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  dialog {
    width: min(440px, 94vw);
    max-width: none;
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: inherit;
  }
  dialog::backdrop {
    background: #0008;
  }
  dialog > * + * {
    margin-top: 12px;
  }
  dialog:has(.game) {
    --parlour-height: min(640px, 100svh - 150px);
    width: min(900px, 98vw);
    padding: 10px;
  }
  @container frame (width < 520px) {
    header,
    .body,
    .toast {
      padding-inline: 12px;
    }
  }
`;

const controlStyles = css`
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 10px;
  }
  .heading,
  .pages {
    align-items: center;
    justify-content: end;
  }
  .heading h2,
  .pages span {
    flex: 1;
  }
  .heading h2 {
    min-width: 40%;
  }
  .field {
    display: grid;
    flex: 1 1 130px;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    min-width: 0;
    font-size: 13px;
    font-weight: 600;
  }
  .field:has([type='datetime-local']) {
    flex-basis: 220px;
  }
  .field > :last-child {
    width: 100%;
    min-height: 40px;
    padding: 0 8px;
    border: 1px solid var(--muted);
    border-radius: 8px;
    background: var(--surface);
    color: inherit;
    font-weight: 400;
  }
  .field > :is(input, select) {
    font-family: inherit;
    font-size: 16px;
  }
  .field > textarea:last-child {
    padding: 8px;
    background: var(--wash);
    resize: vertical;
  }
  .field > :disabled {
    opacity: 0.6;
  }
  .check {
    display: flex;
    gap: 10px;
    margin-top: 12px;
    font-weight: 600;
  }
  .check input {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 0;
    accent-color: var(--accent);
  }
  .check small {
    display: block;
    font-weight: 400;
  }
  .small {
    min-height: 32px;
    padding: 0 10px;
    font-size: 13px;
  }
  .contest-form {
    max-width: 680px;
    gap: 14px;
  }
  fieldset .hint {
    margin-top: 4px;
  }
  summary {
    padding: 8px 0;
    font-weight: 700;
    cursor: pointer;
  }
`;

const figureStyles = css`
  .tiles {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 10px;
  }
  .tiles div {
    align-content: space-between;
    gap: 2px;
    padding: 10px 12px;
    border: 0;
    background: var(--wash);
  }
  dt {
    color: var(--muted);
    font-size: 13px;
  }
  dd {
    font-size: 24px;
    font-weight: 700;
  }
  .charts,
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(400px, 100%), 1fr));
    gap: 14px;
  }
  .lists {
    grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));
  }
  .chart {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 4px 8px;
    font-size: 12px;
  }
  figcaption {
    display: flex;
    grid-column: 1 / -1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 12px;
    margin-bottom: 10px;
  }
  figcaption b {
    flex: 1;
    font-size: 15px;
    white-space: nowrap;
  }
  figcaption i {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-right: 4px;
    background: currentColor;
  }
  [data-series] {
    color: var(--accent-text);
    fill: currentColor;
    forced-color-adjust: none;
  }
  [data-series='0'] {
    color: color-mix(in srgb, var(--accent-text) 42%, var(--surface));
  }
  .scale {
    display: grid;
    align-content: space-between;
    margin: -8px 0;
    color: var(--muted);
    text-align: right;
  }
  .chart svg {
    width: 100%;
    height: 130px;
    overflow: visible;
  }
  .lines {
    fill: none;
    stroke: var(--line);
    vector-effect: non-scaling-stroke;
  }
  rect {
    fill: #0000;
  }
  rect:hover {
    fill: #8883;
  }
  .span {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
    color: var(--muted);
  }
  .scroller {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 7px 8px;
    border-bottom: 1px solid var(--line);
    text-align: right;
    white-space: nowrap;
  }
  th:first-child {
    position: sticky;
    left: 0;
    padding-left: 0;
    background: var(--surface);
    text-align: left;
  }
  thead th {
    color: var(--muted);
    font-size: 13px;
  }
  @container frame (width < 900px) {
    .tiles {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    dd {
      font-size: 20px;
    }
  }
`;

const listStyles = css`
  :is(.rows, .log, .words) li {
    display: flex;
    align-items: center;
    gap: 4px 12px;
    padding: 7px 0;
    border-bottom: 1px solid var(--line);
  }
  .log li {
    flex-wrap: wrap;
  }
  .who,
  .log li > span,
  .words bdi {
    flex: 1;
    min-width: 0;
    overflow: clip;
    overflow-wrap: anywhere;
  }
  .log li > span {
    flex-basis: 320px;
  }
  .who bdi {
    margin-right: 6px;
    font-weight: 600;
  }
  [data-removed] :is(bdi, .result) {
    color: var(--muted);
    text-decoration: line-through;
  }
  .result {
    font-variant-numeric: tabular-nums;
  }
  .deeds {
    display: flex;
    gap: 6px;
    min-width: 130px;
  }
  .medal {
    flex: none;
    min-width: 26px;
    border-radius: 13px;
    font-size: 13px;
    line-height: 26px;
    text-align: center;
  }
  .medal:is([data-place='1'], [data-place='2'], [data-place='3']) {
    background: #f2c744;
    color: #23262d;
  }
  li .medal[data-place='2'] {
    background: #cfd4dc;
  }
  li .medal[data-place='3'] {
    background: #e3ab7c;
  }
  .contests {
    display: grid;
    gap: 10px;
  }
  button.card {
    width: 100%;
    gap: 6px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  button.card:hover {
    background: var(--wash);
  }
  button.card b {
    font-size: 17px;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 14px;
  }
  .chip {
    padding: 2px 10px;
    border: 1px solid var(--muted);
    border-radius: 12px;
    color: var(--text);
    font-weight: 600;
  }
  .chip[data-status='open'] {
    border-color: #0000;
    background: var(--accent);
    color: var(--on-accent);
  }
  @container frame (width < 620px) {
    .rows li {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) auto;
    }
    .who {
      grid-column: span 2;
    }
    .result {
      grid-column: 2;
      font-size: 13px;
    }
    .deeds {
      min-width: 0;
    }
  }
`;

export const styles = [frameStyles, layoutStyles, controlStyles, figureStyles, listStyles];

import { html, type TemplateResult } from 'lit';
import type { ScreenContext } from '../contract/context.js';

/** `time` is in milliseconds since 1970. */
export function formatDate({ language }: ScreenContext, time: number): string {
  return new Date(time).toLocaleDateString(language, { dateStyle: 'medium' });
}

/** A paragraph of the help with a picture beside it. */
export function renderIllustrated(picture: TemplateResult, words: string): TemplateResult {
  return html`<div class="illustrated">
    ${picture}
    <p>${words}</p>
  </div>`;
}

/** Labelled figures as a row of tiles. */
export function renderFigures(figures: [label: string, value: unknown][]): TemplateResult {
  return html`<dl class="figures">
    ${figures.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/** A table whose cells are text or templates. */
export function renderTable(caption: string, heads: string[], rows: unknown[][]): TemplateResult {
  const renderRow = (row: unknown[]): TemplateResult =>
    html`<tr>
      ${row.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<table>
    <caption>
      ${caption}
    </caption>
    <thead>
      <tr>
        ${heads.map((head) => html`<th scope="col">${head}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(renderRow)}
    </tbody>
  </table>`;
}

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export const LOADING = html`<p class="empty" role="status">Loading…</p>`;

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export function field(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

export function selectField(
  label: string,
  name: string,
  value: string,
  choices: (readonly [value: string, label: string])[],
  choose: (value: string) => void,
): TemplateResult {
  const options = choices.map(
    ([own, text]) => html`<option value=${own} .selected=${live(own === value)}>${text}</option>`,
  );
  return field(
    label,
    html`<select name=${name} @change=${(event: Event) => choose(valueOf(event))}>
      ${options}
    </select>`,
  );
}

/** While a year is being typed, the field goes through years such as 0020. */
export function dayField(
  label: string,
  name: string,
  day: string,
  choose: (day: string) => void,
): TemplateResult {
  const change = (event: Event): unknown =>
    /^2\d{3}-/.test(valueOf(event)) && choose(valueOf(event));
  return field(
    label,
    html`<input type="date" name=${name} max="2999-12-31" .value=${day} @change=${change} />`,
  );
}

/** `name` is for a screen reader, where many buttons have one label. */
export function button(
  label: string,
  action: string,
  run: () => unknown,
  style = '',
  name = label,
): TemplateResult {
  return html`<button
    type="button"
    class="button ${style}"
    data-action=${action}
    data-meaning=${name}
    aria-label=${name}
    @click=${run}
  >
    ${label}
  </button>`;
}

/** It scrolls by itself where it is too wide. The first cell of a row is its head. */
export function table(label: string, heads: string[], rows: unknown[][]): TemplateResult {
  const renderRow = ([head, ...cells]: unknown[]): TemplateResult =>
    html`<tr>
      <th scope="row">${head}</th>
      ${cells.map((cell) => html`<td>${cell}</td>`)}
    </tr>`;
  return html`<div class="scroller" role="group" aria-label=${label} tabindex="0">
    <table>
      <thead>
        <tr>
          ${heads.map((head) => html`<th scope="col">${head}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(renderRow)}
      </tbody>
    </table>
  </div>`;
}

import { html, type TemplateResult } from 'lit';

/** A labelled figure, such as the score. Give it a row with the class `readouts`. */
export function renderReadout(label: string, value: unknown, name = ''): TemplateResult {
  return html`<div class="readout ${name}" part="readout">
    <span>${label}</span> <b translate="no">${value}</b>
  </div>`;
}

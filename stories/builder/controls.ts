import { html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import type { Choice, Field } from '../../integrations/editors/field.js';

/** What a control is called. Its `name` is also its id. */
export interface Caption {
  name: string;
  label: string;
  help?: string;
}

type Change<Value> = (value: Value) => void;

export function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

function helpId({ name, help }: Caption): string | typeof nothing {
  return help ? `${name}-help` : nothing;
}

function helpText(caption: Caption): TemplateResult | typeof nothing {
  return caption.help ? html`<p class="help" id=${helpId(caption)}>${caption.help}</p>` : nothing;
}

function labelled(caption: Caption, control: TemplateResult): TemplateResult {
  return html`<div class="field">
    <label for=${caption.name}>${caption.label}</label>${control}${helpText(caption)}
  </div>`;
}

export function list(
  caption: Caption,
  choices: Choice[],
  chosen: string,
  change: Change<string>,
): TemplateResult {
  return labelled(
    caption,
    html`<select
      id=${caption.name}
      aria-describedby=${helpId(caption)}
      @change=${(event: Event) => change(inputOf(event).value)}
    >
      ${choices.map(({ value, label }) => html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`)}
    </select>`,
  );
}

/** A value that the field does not allow is refused, in the browser's own words. */
export function entry(
  caption: Caption,
  value: string,
  change: Change<string>,
  input?: Field['input'],
): TemplateResult {
  const accept = (event: Event): void => {
    if (inputOf(event).reportValidity()) change(inputOf(event).value.trim());
  };
  return labelled(
    caption,
    html`<input
      id=${caption.name}
      type=${input?.type ?? 'text'}
      min=${ifDefined(input?.min)}
      max=${ifDefined(input?.max)}
      aria-describedby=${helpId(caption)}
      .value=${value}
      @change=${accept}
    />`,
  );
}

export function tick(
  caption: Caption,
  isTicked: boolean,
  change: Change<boolean>,
  isDisabled = false,
): TemplateResult {
  return html`<div class="field">
    <label class="tick"
      ><input
        id=${caption.name}
        type="checkbox"
        aria-describedby=${helpId(caption)}
        .checked=${live(isTicked)}
        ?disabled=${isDisabled}
        @change=${(event: Event) => change(inputOf(event).checked)}
      />${caption.label}</label
    >${helpText(caption)}
  </div>`;
}

/** A row of buttons, of which one is pressed. */
export function switcher(
  label: string,
  names: string[],
  chosen: string,
  change: Change<string>,
): TemplateResult {
  return html`<div class="switcher" role="group" aria-label=${label}>
    ${names.map((name) => html`<button name=${name} aria-pressed=${name === chosen} @click=${() => change(name)}>${name}</button>`)}
  </div>`;
}

import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

function inputOf(event: Event): HTMLInputElement {
  return event.target as HTMLInputElement;
}

export function choiceField<Value extends string | number>(
  label: string,
  value: Value,
  choices: readonly (readonly [value: Value, label: string])[],
  onChange: (value: Value) => void,
): TemplateResult {
  const change = (event: Event): void =>
    onChange(choices[(event.target as HTMLSelectElement).selectedIndex][0]);
  return html`<label class="field">
    <span>${label}</span>
    <select @change=${change}>
      ${choices.map(
        ([choice, name]) =>
          html`<option value=${choice} .selected=${live(choice === value)}>${name}</option>`,
      )}
    </select>
  </label>`;
}

export function switchField(
  label: string,
  value: boolean,
  onChange: (value: boolean) => void,
): TemplateResult {
  const change = (event: Event): void => onChange(inputOf(event).checked);
  return html`<label class="field">
    <span>${label}</span>
    <input type="checkbox" .checked=${live(value)} @change=${change} />
  </label>`;
}

export function rangeField(
  label: string,
  value: number,
  [least, most, step]: [number, number, number],
  onChange: (value: number) => void,
): TemplateResult {
  const change = (event: Event): void => onChange(inputOf(event).valueAsNumber);
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="range"
      min=${least}
      max=${most}
      step=${step}
      .value=${String(value)}
      @change=${change}
    />
  </label>`;
}

export function colourField(
  label: string,
  value: string,
  onChange: (value: string) => void,
): TemplateResult {
  const change = (event: Event): void => onChange(inputOf(event).value);
  return html`<label class="field">
    <span>${label}</span>
    <input type="color" .value=${value} @change=${change} />
  </label>`;
}

/** A button that opens the system's file picker. */
export function fileButton(
  label: string,
  onFiles: (files: File[]) => void,
  { accept = '', multiple = false } = {},
): TemplateResult {
  const open = (event: Event): void =>
    ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  const change = (event: Event): void => {
    const files = [...(inputOf(event).files ?? [])];
    inputOf(event).value = '';
    if (files.length) onFiles(files);
  };
  return html`<button class="button" @click=${open}>${label}</button>
    <input type="file" hidden accept=${accept} ?multiple=${multiple} @change=${change} />`;
}

/** A listener for a text field, in which Enter does what the button beside it does. */
export function onEnter(run: (event: KeyboardEvent) => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    // Safari has ended the composition by the time that it tells of the key which did so.
    if (event.key !== 'Enter' || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    run(event);
  };
}

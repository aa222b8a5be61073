import { html, type TemplateResult } from 'lit';
import { clamp } from '../../core/lists.js';
import { entryText } from '../formats/write-levelset.js';
import { MAX_NAME_LENGTH } from './files.js';

/**
 * Neither field is bound with `live`: an update while someone types would wipe the typing. So each
 * puts the accepted value back itself.
 */
export function numberField(
  label: string,
  value: number,
  [least, most]: readonly [number, number],
  onChange: (value: number) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const typed = Math.round(input.valueAsNumber);
    const accepted = Number.isNaN(typed) ? value : clamp(typed, least, most);
    input.value = String(accepted);
    if (accepted !== value) onChange(accepted);
  };
  return html`<label class="measure">
    <span>${label}</span>
    <input type="number" min=${least} max=${most} .value=${String(value)} @change=${change} />
  </label>`;
}

export function textField(
  label: string,
  value: string,
  onChange: (value: string) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    input.value = entryText(input.value);
    if (input.value !== value) onChange(input.value);
  };
  return html`<label class="field">
    <span>${label}</span>
    <input type="text" maxlength=${MAX_NAME_LENGTH} .value=${value} @change=${change} />
  </label>`;
}

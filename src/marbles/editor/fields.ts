import { html, type TemplateResult } from 'lit';
import { isIntegerIn } from '../../core/checks.js';
import { clamp } from '../../core/lists.js';
import { entryText } from '../formats/write-levelset.js';
import { MAX_NAME_LENGTH } from './files.js';

/**
 * Neither field is bound with `live`: an update while someone types would wipe the typing. So each
 * puts the accepted value back itself. What is typed counts at once, and its field is the `gesture`
 * by which it is undone as a whole.
 */
export function numberField(
  label: string,
  value: number,
  [least, most]: readonly [number, number],
  onChange: (value: number, gesture: unknown) => void,
  isWhole = (_typed: number): boolean => true,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const typed = Math.round(input.valueAsNumber);
    const accepted = Number.isNaN(typed) ? value : clamp(typed, least, most);
    input.value = String(accepted);
    if (accepted !== value) onChange(accepted, input);
  };
  const type = ({ target }: Event): void => {
    const typed = (target as HTMLInputElement).valueAsNumber;
    if (isIntegerIn(typed, least, most) && isWhole(typed) && typed !== value)
      onChange(typed, target);
  };
  return html`<label class="measure">
    <span>${label}</span>
    <input
      type="number"
      min=${least}
      max=${most}
      .value=${String(value)}
      @input=${type}
      @change=${change}
    />
  </label>`;
}

export function textField(
  label: string,
  value: string,
  onChange: (value: string, gesture: unknown) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    input.value = entryText(input.value);
    if (input.value !== value) onChange(input.value, input);
  };
  const type = ({ target, isComposing }: InputEvent): void => {
    const typed = entryText((target as HTMLInputElement).value);
    if (!isComposing && typed !== value) onChange(typed, target);
  };
  return html`<label class="field">
    <span>${label}</span>
    <input
      type="text"
      maxlength=${MAX_NAME_LENGTH}
      .value=${value}
      @input=${type}
      @change=${change}
    />
  </label>`;
}

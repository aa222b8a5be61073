import { html, type TemplateResult } from 'lit';
import { isNameTooLong, LONGEST_NAME, tidyName } from '../core/protocol/names.js';
import { onEnter } from '../shell/dialogs/fields.js';
import { problemOf, type OnlineText } from './messages.js';

/** Asks for a name, and says what is wrong with one. */
export class NameForm {
  readonly #text: OnlineText;
  readonly #changed: () => void;
  readonly #submit: (name: string) => Promise<unknown>;
  #problem = '';
  #isBusy = false;

  constructor(text: OnlineText, changed: () => void, submit: (name: string) => Promise<unknown>) {
    this.#text = text;
    this.#changed = changed;
    this.#submit = submit;
  }

  /** It is no `<form>`, which a sandboxed frame would not submit. */
  render(label: string, name = '', autofocus = false): TemplateResult {
    const submit = ({ target }: Event): void =>
      void this.#take((target as Element).closest('.name-form')!.querySelector('input')!.value);
    return html`<div class="name-form">
      <label>
        <span>${this.#text('yourName')}</span>
        <input
          type="text"
          autocomplete="nickname"
          enterkeyhint="go"
          value=${name}
          ?autofocus=${autofocus}
          aria-invalid=${!!this.#problem}
          @keydown=${onEnter(submit)}
        />
      </label>
      <button
        class="button primary"
        data-action="name"
        aria-disabled=${this.#isBusy}
        @click=${submit}
      >
        ${label}
      </button>
      <p class="problem" role="alert">${this.#problem}</p>
    </div>`;
  }

  async #take(written: string): Promise<void> {
    if (this.#isBusy) return;
    const name = tidyName(written);
    const isFit = name && !isNameTooLong(name);
    this.#problem = isFit ? '' : this.#text('bad-name', { count: LONGEST_NAME });
    this.#isBusy = !!isFit;
    this.#changed();
    if (!isFit) return;
    await this.#submit(name).catch(
      (error: unknown) => (this.#problem = problemOf(this.#text, error)),
    );
    this.#isBusy = false;
    this.#changed();
  }
}

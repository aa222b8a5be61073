import { html, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../../src/index.js';
import { writtenAttributes } from '../support/attributes.js';
import './builder.css';
import { choicesOf, entryOf, isColour, TITLES, type Described } from './catalogue.js';
import { SNIPPETS, type Design } from './snippets.js';

function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** Lets a site owner pick a game, its options and its colours, and copy the code. */
export class EmbedBuilder {
  readonly root = document.createElement('div');
  #design: Design = { tag: 'qombi-game', attributes: {}, colours: {}, folder: '/parlour/' };
  #game!: HTMLElement;
  #format = 'HTML';
  #note = '';

  constructor() {
    this.#change({});
  }

  #change(changes: Partial<Design>): void {
    const { tag, attributes, colours } = (this.#design = { ...this.#design, ...changes });
    this.#game = document.createElement(tag);
    for (const [name, value] of writtenAttributes({ ...attributes, persist: false })) {
      this.#game.setAttribute(name, value);
    }
    for (const [name, colour] of Object.entries(colours))
      this.#game.style.setProperty(name, colour);
    this.#game.addEventListener('game-error', ({ detail }) => this.#show(detail.message));
    this.#show();
  }

  #show(note = ''): void {
    this.#note = note;
    render(this.#render(), this.root);
  }

  #render(): TemplateResult {
    const { tag, folder } = this.#design;
    const { attributes, cssProperties } = entryOf(tag);
    const chooseGame = (event: Event): void =>
      this.#change({ tag: valueOf(event), attributes: {}, colours: {} });
    const chooseFolder = (event: Event): void =>
      this.#change({ folder: valueOf(event).replace(/\/?$/, '/') });
    return html`<div class="builder">
      <div>
        <fieldset>
          <legend>Game</legend>
          <label
            >Which game
            <select name="tag" @change=${chooseGame}>
              ${Object.entries(TITLES).map(([value, title]) => html`<option value=${value}>${title}</option>`)}
            </select></label
          >
          <label>Folder of parlour.js <input .value=${folder} @change=${chooseFolder} /></label>
        </fieldset>
        ${keyed(
          tag,
          html`<fieldset>
              <legend>Options</legend>
              ${attributes.map((attribute) => this.#renderOption(attribute))}
            </fieldset>
            <fieldset>
              <legend>Colours</legend>
              ${cssProperties.filter(isColour).map((property) => this.#renderColour(property))}
            </fieldset>`,
        )}
      </div>
      <div>${this.#game}${this.#renderCode()}</div>
    </div>`;
  }

  #renderOption(attribute: Described): TemplateResult {
    const { name, description } = attribute;
    const change = (event: Event): void => {
      const value = valueOf(event);
      const isOn = value === 'on' && event.target instanceof HTMLSelectElement;
      this.#change({
        attributes: { ...this.#design.attributes, [name]: isOn || value || undefined },
      });
    };
    const choices = choicesOf(attribute);
    const control = choices.length
      ? html`<select name=${name} @change=${change}>
          <option value="">default</option>
          ${choices.map((choice) => html`<option>${choice}</option>`)}
        </select>`
      : html`<input name=${name} @change=${change} />`;
    return html`<label title=${description}>${name}${control}</label>`;
  }

  #renderColour({ name, description }: Described): TemplateResult {
    const change = (event: Event): void =>
      this.#change({ colours: { ...this.#design.colours, [name]: valueOf(event) } });
    return html`<label title=${description}>
      ${name.replace(/^--\w+-/, '')}<input
        type="color"
        name=${name}
        value="#cccccc"
        @change=${change}
      />
    </label>`;
  }

  #renderCode(): TemplateResult {
    const code = SNIPPETS[this.#format](this.#design);
    const choose = (format: string): void => {
      this.#format = format;
      this.#show();
    };
    return html`<div class="formats" role="group" aria-label="Kind of code">
        ${Object.keys(SNIPPETS).map(
          (format) =>
            html`<button
              name=${format}
              aria-pressed=${format === this.#format}
              @click=${() => choose(format)}
            >
              ${format}
            </button>`,
        )}
        <button class="copy" @click=${() => this.#copy(code)}>Copy</button>
      </div>
      <pre><code>${code}</code></pre>
      <p role="status">${this.#note}</p>`;
  }

  async #copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      this.#show('Copied.');
    } catch {
      getSelection()?.selectAllChildren(this.root.querySelector('code')!);
      this.#show('The code is selected: copy it with your keyboard.');
    }
  }
}

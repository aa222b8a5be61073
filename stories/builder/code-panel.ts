import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { entry, switcher } from './controls.js';
import type { Design } from './design.js';
import { SNIPPETS } from './snippets.js';

/** The code for the design, in the form that the editor's site takes. */
export class CodePanel {
  readonly #design: Design;
  readonly #changed: () => void;
  readonly #codeElement = createRef<HTMLElement>();
  #snippet = SNIPPETS[0];
  #lastCopy = { code: '', note: '' };

  constructor(design: Design, changed: () => void) {
    this.#design = design;
    this.#changed = changed;
  }

  render(): TemplateResult {
    const { name, help, needsFolder, write } = this.#snippet;
    const code = write(this.#design);
    const names = SNIPPETS.map((snippet) => snippet.name);
    return html`${switcher('Kind of code', names, name, (chosen) => this.#choose(chosen))}
      <p>${help}</p>
      <pre><code ${ref(this.#codeElement)}>${code}</code></pre>
      <div class="bar">
        <button class="copy" @click=${() => this.#copy(code)}>Copy the code</button>
        <span role="status">${code === this.#lastCopy.code ? this.#lastCopy.note : ''}</span>
      </div>
      ${needsFolder ? this.#renderFolder() : nothing}`;
  }

  #renderFolder(): TemplateResult {
    const help = 'The address of the folder with parlour.js. Whoever installed it will know.';
    return entry(
      { name: 'folder', label: 'Where Parlour’s files are', help },
      this.#design.folder,
      (folder) => {
        this.#design.folder = folder.replace(/\/?$/, '/');
        this.#changed();
      },
    );
  }

  #choose(chosen: string): void {
    this.#snippet = SNIPPETS.find(({ name }) => name === chosen)!;
    this.#changed();
  }

  async #copy(code: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      this.#lastCopy = { code, note: 'Copied.' };
    } catch {
      getSelection()?.selectAllChildren(this.#codeElement.value!);
      this.#lastCopy = { code, note: 'The code is selected: copy it with your keyboard.' };
    }
    this.#changed();
  }
}

import { html, type TemplateResult } from 'lit';
import { codeOfError, messageOf } from '../../core/errors.js';
import type { ScreenContext } from '../contract/context.js';
import { saveFile } from '../files/save-file.js';
import type { DialogHost } from './dialog-host.js';
import { fileButton } from './fields.js';
import { messages } from './messages.js';

/** Where such a file is damaged is of use to the host alone. */
const DAMAGE = /^The file is damaged|no file of Parlour/;

/** Export and import, in the settings. */
export class DataSection {
  readonly #context: ScreenContext;
  readonly #data: DialogHost['data'];
  #problem = '';

  constructor(context: ScreenContext, data: DialogHost['data']) {
    this.#data = data;
    this.#context = context;
  }

  render(): TemplateResult {
    const text = this.#context.translator(messages);
    const importFile = ([file]: File[]): void => void this.#run(() => this.#import(file));
    return html`<h3>${text('yourData')}</h3>
      <p class="hint">${text('dataHint')}</p>
      <p class="problem" role="alert">${this.#problem}</p>
      <div class="button-row">
        <button class="button" @click=${() => this.#run(() => this.#export())}>
          ${text('export')}
        </button>
        ${fileButton(text('import'), importFile, { accept: '.json,application/json' })}
      </div>`;
  }

  async #export(): Promise<void> {
    const data = await this.#data.exportData();
    saveFile('parlour-data.json', JSON.stringify(data), 'application/json');
  }

  async #import(file: File): Promise<void> {
    await (await import('./import.js')).importFile(this.#context, this.#data, file);
  }

  async #run(work: () => Promise<void>): Promise<void> {
    this.#problem = '';
    try {
      await work();
    } catch (error) {
      const message = messageOf(error);
      this.#problem = DAMAGE.test(message)
        ? this.#context.translator(messages)('damagedFile')
        : message;
      this.#context.voice.report(codeOfError(error, 'bad-data'), message);
    }
    this.#context.requestUpdate();
  }
}

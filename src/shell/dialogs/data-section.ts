import { html, type TemplateResult } from 'lit';
import { messageOf, ParlourError } from '../../core/errors.js';
import { saveFile } from '../save-file.js';
import type { Shell } from '../shell.js';
import { readData } from '../storage/transfer.js';
import { confirm } from './confirm.js';
import { fileButton } from './fields.js';
import { messages } from './messages.js';

/** Export and import, in the settings. */
export class DataSection {
  readonly #shell: Shell;
  #problem = '';

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  render(): TemplateResult {
    const text = this.#shell.translator(messages);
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
    const data = await this.#shell.element.exportData();
    saveFile('parlour-data.json', JSON.stringify(data), 'application/json');
  }

  async #import(file: File): Promise<void> {
    const text = this.#shell.translator(messages);
    const data = await readData(file);
    if (await confirm(this.#shell, text('confirmImport'), text('import'))) {
      await this.#shell.element.importData(data);
    }
  }

  async #run(work: () => Promise<void>): Promise<void> {
    this.#problem = '';
    try {
      await work();
    } catch (error) {
      this.#problem = messageOf(error);
      const code = error instanceof ParlourError ? error.code : 'bad-data';
      this.#shell.emit('game-error', { code, message: this.#problem });
    }
    this.#shell.requestUpdate();
  }
}

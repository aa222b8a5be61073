import { html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../core/errors.js';
import type { Dialog } from '../../shell/dialogs/dialog.js';
import { fileButton } from '../../shell/dialogs/fields.js';
import { chooseFile, forgetFile, openFile } from '../campaign/own-levelsets.js';
import type { MarblesGame } from '../game.js';
import { messages } from './messages.js';
import { marblesDialogStyles } from './styles.js';

export async function levelsetsDialog(game: MarblesGame): Promise<Dialog> {
  const { shell, campaign } = game;
  const text = shell.translator(messages);
  let names = (await shell.store.read<string[]>('levelsets')) ?? [];
  let problem = '';

  const open = ([file]: File[]): void =>
    void openFile(game, file).catch((error: unknown) => {
      problem = messageOf(error);
      shell.emit('game-error', { code: 'bad-levelset', message: problem });
      shell.requestUpdate();
    });
  const forget = async (name: string): Promise<void> => {
    await forgetFile(game, name);
    names = names.filter((other) => other !== name);
    shell.requestUpdate();
  };
  const renderChoice = (name?: string): TemplateResult => {
    const isCurrent = name === campaign.profiles.file;
    return html`<div class="line">
      <button
        class="button ${isCurrent ? 'primary' : ''}"
        aria-pressed=${isCurrent}
        @click=${() => chooseFile(game, name)}
      >
        ${name ?? text('pagesLevels')}
      </button>
      ${
        name === undefined
          ? nothing
          : html`<button
              class="button"
              aria-label=${text('deleteNamed', { name })}
              @click=${() => forget(name)}
            >
              ${text('delete')}
            </button>`
      }
    </div>`;
  };
  return {
    title: text('levelsets'),
    styles: [marblesDialogStyles],
    render: () =>
      html`<p class="hint">${text('fileHint')}</p>
        ${[undefined, ...names].map(renderChoice)}
        <p class="problem" role="alert">${problem}</p>
        <div class="button-row">${fileButton(text('openFile'), open)}</div>`,
  };
}

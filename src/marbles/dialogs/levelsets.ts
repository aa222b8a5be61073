import { html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../core/errors.js';
import { fileButton, type Dialog } from '../../shell/late.js';
import type { CampaignView } from '../campaign/model.js';
import { chooseFile, forgetFile, openFile } from '../campaign/own-levelsets.js';
import { messages } from './messages.js';
import { marblesDialogStyles } from './styles.js';

export async function levelsetsDialog(game: CampaignView): Promise<Dialog> {
  const { context, campaign } = game;
  const text = context.translator(messages);
  let names = (await context.store.read<string[]>('levelsets')) ?? [];
  let problem = '';

  const open = ([file]: File[]): void =>
    void openFile(game, file).catch((error: unknown) => {
      problem = messageOf(error);
      context.voice.report('bad-levelset', problem);
      context.requestUpdate();
    });
  const forget = async (name: string): Promise<void> => {
    await forgetFile(game, name);
    names = names.filter((other) => other !== name);
    context.requestUpdate();
  };
  const renderChoice = (name?: string): TemplateResult => {
    const isCurrent = name === campaign.file;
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

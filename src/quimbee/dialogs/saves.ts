import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icons, renderIcon } from '../../shell/index.js';
import { confirm, formatDate, onEnter, type Dialog } from '../../shell/late.js';
import { tidyName } from '../rules/players.js';
import type { QuimbeeView } from '../view/model.js';
import { messages } from './messages.js';
import {
  deleteSave,
  isNamed,
  listSaves,
  restoreSave,
  saveAs,
  type SaveEntry,
} from './named-saves.js';
import { quimbeeDialogStyles } from './styles.js';

export async function savesDialog(game: QuimbeeView): Promise<Dialog> {
  const { context } = game;
  const text = context.translator(messages);
  let saves = await listSaves(game);
  let typed = '';
  let problem = '';

  function complain(complaint: string): void {
    problem = complaint;
    context.requestUpdate();
  }

  async function save(close: () => void): Promise<void> {
    const name = tidyName(typed);
    if (!name) return complain(text('saveUnnamed'));
    const exists = (await listSaves(game)).some((entry) => isNamed(entry, name));
    if (exists && !(await confirm(context, text('confirmReplace', { name }), text('replace'))))
      return;
    if (!(await saveAs(game, name))) return complain(text('saveFailed'));
    close();
    context.voice.say(text('savedAs', { name }));
  }

  async function restore({ id, name }: SaveEntry, close: () => void): Promise<void> {
    if (!context.match.isOpenAttempt && !(await context.mayLeave())) return;
    if (!(await context.attempt(() => restoreSave(game, id)))) return complain(text('saveMissing'));
    close();
    context.voice.say(
      text(context.match.origin.practice ? 'restoredPractice' : 'restored', { name }),
    );
  }

  async function remove({ id, name }: SaveEntry): Promise<void> {
    if (!(await confirm(context, text('confirmDelete', { name }), text('delete')))) return;
    const left = await deleteSave(game, id);
    saves = left ?? saves;
    complain(left ? '' : text('saveFailed'));
  }

  function renderEntry(entry: SaveEntry, close: () => void): TemplateResult {
    const { name, level, turn } = entry;
    const date = formatDate(context, entry.date);
    const summary = text('saveSummary', { names: entry.names.join(', '), level, turn, date });
    return html`<div class="line save">
      <span><bdi>${name}</bdi><small>${summary}</small></span>
      <button
        class="button"
        aria-label=${text('restoreNamed', { name })}
        @click=${() => restore(entry, close)}
      >
        ${text('restore')}
      </button>
      <button
        class="tool"
        aria-label=${text('deleteNamed', { name })}
        @click=${() => remove(entry)}
      >
        ${renderIcon(icons.close)}
      </button>
    </div>`;
  }

  return {
    title: game.text('saves'),
    styles: [quimbeeDialogStyles],
    render(close) {
      return html`<div class="line">
          <input
            type="text"
            dir="auto"
            maxlength="80"
            autofocus
            aria-label=${text('saveName')}
            placeholder=${text('saveName')}
            .value=${live(typed)}
            @input=${(event: Event) => (typed = (event.target as HTMLInputElement).value)}
            @keydown=${onEnter(() => save(close))}
          />
          <button class="button primary" @click=${() => save(close)}>${text('save')}</button>
        </div>
        <p class="problem" role="alert">${problem}</p>
        ${saves.map((entry) => renderEntry(entry, close))}
        <p class="hint">${saves.length ? '' : text('noSaves')}</p>`;
    },
  };
}

import { html, render, type TemplateResult } from 'lit';
import type { DeskContest, DeskRow } from '../core/protocol/desk.js';
import type { GameRecord } from '../core/record.js';
import type { ParlourElement } from '../online/index.js';
import { saveFile } from '../shell/late.js';
import { button } from './controls.js';
import type { Desk, Notice } from './desk.js';

/** Gives the answer with which it was closed. */
function showDialog(
  desk: Desk,
  label: string,
  content: (close: (answer?: string) => void) => TemplateResult,
): Promise<string> {
  const dialog = Object.assign(document.createElement('dialog'), { ariaLabel: label });
  render(
    content((answer) => dialog.close(answer)),
    dialog,
  );
  desk.root.querySelector('.body')!.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => (dialog.remove(), resolve(dialog.returnValue));
  });
}

export async function ask(desk: Desk, question: string, yes: string): Promise<boolean> {
  const answer = await showDialog(
    desk,
    question,
    (close) =>
      html`<p>${question}</p>
        <div class="bar pages">
          ${button('Cancel', 'no', () => close())}${button(yes, 'yes', () => close('yes'), 'primary')}
        </div>`,
  );
  return answer === 'yes';
}

/** The desk has no code of a site's own game, unless its page defines that too. */
export async function showReplay(
  desk: Desk,
  contest: DeskContest,
  row: DeskRow,
): Promise<Notice | void> {
  const { id, game: name, tag, attributes } = contest;
  const record = await desk.call<GameRecord>(`contests/${id}/records/${row.attempt}`);
  const save = (): void =>
    saveFile(`${id}-${row.place ?? 'removed'}.json`, JSON.stringify(record), 'application/json');
  await (await import('../today/built-in.js')).BUILT_IN[name]?.load();
  if (!customElements.get(tag)) {
    save();
    return { text: 'The record is saved as a file. The contest’s own page replays this game.' };
  }
  const game = document.createElement(tag) as ParlourElement;
  for (const [key, value] of Object.entries({ ...attributes, persist: 'off' }))
    game.setAttribute(key, value);
  const title = `${row.name || 'Player'}’s game`;
  void showDialog(
    desk,
    title,
    (close) =>
      html`<div class="bar heading">
          <h2><bdi>${title}</bdi></h2>
          ${button('Record', 'record', save, 'small', 'Record: save it as a file')}${button('Close', 'no', () => close(), 'small')}
        </div>
        <div class="game">${game}</div>`,
  );
  await game.load(record);
}

import { html } from 'lit';
import type { Shell } from '../shell.js';
import type { Dialog } from './dialog.js';
import { messages } from './messages.js';

function confirmDialog(shell: Shell, question: string, yes: string, onAgree: () => void): Dialog {
  return {
    title: shell.game.title,
    size: 'small',
    render(close) {
      const agree = (): void => {
        onAgree();
        close();
      };
      return html`<p id="question">${question}</p>
        <div class="button-row end">
          <button class="button" @click=${close}>${shell.translator(messages)('cancel')}</button>
          <button class="button primary" aria-describedby="question" autofocus @click=${agree}>
            ${yes}
          </button>
        </div>`;
    },
  };
}

/** Asks the player, and gives true for a yes. */
export async function confirm(shell: Shell, question: string, yes: string): Promise<boolean> {
  let agreed = false;
  await shell.showDialog(async () => confirmDialog(shell, question, yes, () => (agreed = true)));
  return agreed;
}

export function confirmLeaving(shell: Shell): Promise<boolean> {
  const text = shell.translator(messages);
  return confirm(
    shell,
    text(shell.game.resignMove ? 'confirmResign' : 'confirmLeave'),
    text('leave'),
  );
}

import { html } from 'lit';
import type { Shell } from '../shell.js';
import type { Dialog } from './dialog.js';
import { messages } from './messages.js';

export function confirmDialog(
  shell: Shell,
  question: string,
  yes: string,
  onAgree: () => void,
): Dialog {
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

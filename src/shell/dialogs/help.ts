import { html, type TemplateResult } from 'lit';
import type { Action } from '../actions.js';
import type { Shell } from '../shell.js';
import type { Dialog } from './dialog.js';
import { keyNames, renderKeys } from './keys.js';
import { messages } from './messages.js';

export async function helpDialog(shell: Shell): Promise<Dialog> {
  const panels = await shell.game.loadPanels();
  const renderRow = (action: Action): TemplateResult =>
    html`<tr>
      <th scope="row">${action.label}</th>
      <td>${renderKeys(shell, action)}</td>
    </tr>`;
  return {
    title: shell.text('help'),
    size: 'large',
    styles: panels.styles,
    render: () =>
      html`${panels.help()}
        <h3>${shell.translator(messages)('keys')}</h3>
        <table>
          ${shell.actions.filter((action) => keyNames(shell, action).length).map(renderRow)}
        </table>`,
  };
}

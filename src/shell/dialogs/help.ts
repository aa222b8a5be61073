import { html, type TemplateResult } from 'lit';
import type { Action } from '../contract/action.js';
import type { Dialog } from '../contract/dialog.js';
import type { DialogHost } from './dialog-host.js';
import { keyNames, renderKeys } from './keys.js';
import { messages } from './messages.js';

export function helpDialog({ context, panels }: DialogHost): Dialog {
  const renderRow = (action: Action): TemplateResult =>
    html`<tr>
      <th scope="row">${action.label}</th>
      <td>${renderKeys(context, action)}</td>
    </tr>`;
  return {
    title: context.text('help'),
    size: 'large',
    styles: panels.styles,
    render: () =>
      html`${panels.help()}
        <h3>${context.translator(messages)('keys')}</h3>
        <table>
          ${context.actions.filter((action) => keyNames(context, action).length).map(renderRow)}
        </table>`,
  };
}

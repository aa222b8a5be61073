import { html, type TemplateResult } from 'lit';
import type { Action, ScreenContext } from '../../shell/index.js';
import { BUILT_IN } from '../ruled/registry.js';
import { messages } from './messages.js';

/** Each game keeps its own save, so nothing is lost by the change. */
export function otherGameAction(
  context: ScreenContext,
  current: string,
  changeGame?: (name: string) => void,
): Action[] {
  if (!changeGame) return [];
  const text = context.translator(messages);
  const renderItem = (name: string, close: () => void): TemplateResult => {
    const choose = (): void => {
      close();
      if (name !== current) changeGame(name);
    };
    return html`<button
      class="menu-item"
      data-game=${name}
      aria-pressed=${name === current}
      @click=${choose}
    >
      <span>${text(name as never)}</span>
    </button>`;
  };
  const label = text('otherGame');
  const render = (close: () => void): TemplateResult =>
    html`${[...BUILT_IN.keys(), 'sandbox'].map((name) => renderItem(name, close))}`;
  const run = (): void =>
    void context.showDialog(async () => ({ title: label, size: 'small', render }));
  return [{ id: 'other-game', label, icon: 'M10 4h10v14H10zM7 6L3 7.5 7.5 21l6-2', run }];
}

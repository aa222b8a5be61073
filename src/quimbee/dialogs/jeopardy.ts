import { html, type TemplateResult } from 'lit';
import { namesOfKey } from '../../shell/index.js';
import type { Dialog } from '../../shell/late.js';
import { matching } from '../rules/dice.js';
import { jeopardyOffers } from '../rules/quimbee.js';
import type { QuimbeeView } from '../view/model.js';
import { renderHand } from './hand.js';
import { messages } from './messages.js';
import { quimbeeDialogStyles } from './styles.js';

/** The choice between several values that qualify, by button or by the value's own key. */
export function jeopardyDialog(game: QuimbeeView): Dialog {
  const { dice } = game.state;
  const offers = jeopardyOffers(game.state);
  return {
    title: game.text('jeopardy'),
    size: 'small',
    styles: [quimbeeDialogStyles],
    render(close) {
      const choose = (value: number): void => {
        if (!offers.includes(value)) return;
        close();
        game.context.play({ type: 'jeopardy', value });
      };
      const chooseByKey = (event: KeyboardEvent): void => {
        if (!event.ctrlKey && !event.metaKey && !event.altKey)
          namesOfKey(event).map(Number).forEach(choose);
      };
      const renderOffer = (value: number, index: number): TemplateResult =>
        html`<button
          class="menu-item"
          data-value=${value}
          ?autofocus=${!index}
          @click=${() => choose(value)}
          @keydown=${chooseByKey}
        >
          ${game.text('jeopardyOn', { value })}
          ${renderHand(
            game,
            matching(dice, value).map((position) => dice[position]),
          )}
        </button>`;
      return html`<p>${game.context.translator(messages)('jeopardyChoice')}</p>
        ${offers.map(renderOffer)}`;
    },
  };
}

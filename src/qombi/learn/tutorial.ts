import { html, nothing, type TemplateResult } from 'lit';
import type { Dialog } from '../../shell/late.js';
import { trickValue, type Card } from '../rules/cards.js';
import { cardName, renderFace } from '../view/card.js';
import type { QombiView } from '../view/model.js';
import { breakingFeatures } from '../view/false-trick.js';
import { cardOf, exampleStyles, renderCard, renderVerdicts } from './examples.js';
import { messages } from './messages.js';

/** Two given cards, then three to choose from. */
const LESSONS = [
  '0000 0100 0210 0200 1200',
  '1001 1111 1221 1220 1121',
  '2012 2111 2212 2110 2210',
  '0000 1111 2221 2222 2122',
].map((lesson) => lesson.split(' ').map(cardOf));

export function tutorial(game: QombiView): Dialog {
  const { context } = game;
  const text = context.translator(messages);
  let step = 0;
  let picked: Card | undefined;

  function pick(card?: Card): void {
    picked = card;
    context.requestUpdate();
  }

  function renderChoice(card: Card): TemplateResult {
    return html`<button aria-label=${cardName(game, card)} @click=${() => pick(card)}>
      ${renderFace(game, card)}
    </button>`;
  }

  function render(close: () => void): TemplateResult {
    const [first, second, ...choices] = LESSONS[step];
    const cards = picked === undefined ? undefined : [first, second, picked];
    const isRight = !!cards && trickValue(cards) > 0;
    const isLast = step === LESSONS.length - 1;
    const advance = (): void => {
      if (isLast) return close();
      step++;
      pick();
    };
    return html`<p class="hint">${text('step', { step: step + 1, count: LESSONS.length })}</p>
      <p aria-live="polite">${text(`lesson${step + 1}` as 'lesson1')}</p>
      <div class="example">
        ${renderCard(game, first)}${renderCard(game, second)}
        ${cards ? renderCard(game, cards[2]) : html`<div class="unknown"></div>`}
      </div>
      <hr />
      <div class="example">${choices.map(renderChoice)}</div>
      <p role="status">${cards ? (isRight ? text('right') : breakingFeatures(game, cards)) : ''}</p>
      ${cards ? renderVerdicts(game, cards) : nothing}
      <div class="button-row end">
        <button
          class="button primary"
          aria-disabled=${!isRight}
          @click=${() => isRight && advance()}
        >
          ${text(isLast ? 'done' : 'next')}
        </button>
      </div>`;
  }

  return { title: text('tutorial'), styles: [exampleStyles], render };
}

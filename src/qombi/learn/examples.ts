import { css, html, type TemplateResult } from 'lit';
import { FEATURES, featuresWith, type Card } from '../rules/cards.js';
import { cardName, renderFace } from '../view/card.js';
import type { QombiView } from '../view/model.js';
import { messages } from './messages.js';

export const exampleStyles = css`
  .example {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 10px;
    max-width: 420px;
    margin: 10px 0;
  }
  .example .face {
    box-shadow:
      0 0 0 1px #0002,
      0 2px 5px #0003;
  }
  .example .unknown {
    border: 2px dashed var(--muted);
    border-radius: 8px;
  }
  dialog .verdicts {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 2px 10px;
    max-width: 420px;
    padding: 0;
    font-size: 13px;
    list-style: none;
  }
`;

/** A card from its digits for shape, count, colour and fill, such as `0210`. */
export function cardOf(digits: string): Card {
  return parseInt([...digits].reverse().join(''), 3);
}

export function renderCard(game: QombiView, card: Card): TemplateResult {
  return html`<div role="img" aria-label=${cardName(game, card)}>${renderFace(game, card)}</div>`;
}

/** For each feature, whether three cards pass in it. */
export function renderVerdicts(game: QombiView, cards: Card[]): TemplateResult {
  const text = game.context.translator(messages);
  const [alike, broken] = [featuresWith(1, cards), featuresWith(2, cards)];
  return html`<ul class="verdicts">
    ${FEATURES.map((feature) => {
      const verdict = broken.includes(feature)
        ? 'twoAndOne'
        : alike.includes(feature)
          ? 'allAlike'
          : 'allDifferent';
      return html`<li class=${verdict === 'twoAndOne' ? 'problem' : ''}>
        ${text(feature)}: ${text(verdict)}
      </li>`;
    })}
  </ul>`;
}

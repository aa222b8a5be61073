import { html, type TemplateResult } from 'lit';
import { renderTable } from '../../shell/late.js';
import { cardOf, renderCard, renderVerdicts } from '../learn/examples.js';
import { CLUE_COST } from '../rules/qombi.js';
import { inkName } from '../view/card.js';
import type { QombiView } from '../view/model.js';
import { messages } from './messages.js';

function renderExample(game: QombiView, heading: string, digits: string): TemplateResult {
  const cards = digits.split(' ').map(cardOf);
  return html`<h3>${heading}</h3>
    <div class="example">${cards.map((card) => renderCard(game, card))}</div>
    ${renderVerdicts(game, cards)}`;
}

export function renderHelp(game: QombiView): TemplateResult {
  const text = game.context.translator(messages);
  const colours = [0, 1, 2].map((index) => inkName(game, index)).join(', ');
  return html`<p>${text('helpCards', { colours })}</p>
    ${renderExample(game, text('helpTrick'), '0001 1111 2221')}
    ${renderExample(game, text('helpNoTrick'), '0100 0110 0122')}
    <p>${text('helpSelect')}</p>
    <p>${text('helpStart')}</p>
    <p>${text(game.state.oneLayout ? 'helpOneLayout' : 'helpNewLayout')}</p>
    ${renderTable(
      text('helpScore'),
      [text('action'), text('points')],
      [
        [text('rowTrick'), text('rowTrickPoints')],
        [text('rowFalse'), '−3'],
        [text('rowRefill'), '−3'],
        [text('rowSuper'), '0'],
        [text('rowExchange'), '−3'],
        [text('rowPeek'), '−1'],
        [text('rowClue'), `−${CLUE_COST}`],
        [text('rowMinute'), '−1'],
      ],
    )}`;
}

import { html, type TemplateResult } from 'lit';
import type { KeyOf } from '../../shell/index.js';
import type { QuimbeeView } from '../view/model.js';
import { renderHand } from './hand.js';
import { messages } from './messages.js';

export function renderHelp(game: QuimbeeView): TemplateResult {
  const text = game.context.translator(messages);
  const example = (dice: string, key: KeyOf<typeof messages>): TemplateResult =>
    html`<div class="example">
      ${renderHand(game, [...dice].map(Number))}
      <p>${text(key)}</p>
    </div>`;
  return html`<p>${text('helpTurn')}</p>
    ${example('7', 'helpWild')}
    <p>${text('helpMore')}</p>
    <p>${text('helpLocks')}</p>
    <p>${text('helpPreview')}</p>
    <h3>${text('helpBoxes')}</h3>
    ${example('444712', 'helpUpper')} ${example('555573', 'helpKind')}
    ${example('666677', 'helpQuimbee')} ${example('333557', 'helpHouse')}
    ${example('234566', 'helpStraight')} ${example('135667', 'helpReprieve')}
    <h3>${game.text('jeopardy')}</h3>
    ${example('555712', 'helpJeopardy')}
    <h3>${text('helpTotals')}</h3>
    <p>${text('helpBonus')}</p>
    <p>${text('helpLevels')}</p>`;
}

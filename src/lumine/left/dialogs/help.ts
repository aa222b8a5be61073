import { html, type TemplateResult } from 'lit';
import { renderTable } from '../../../shell/dialogs/fields.js';
import type { Shell } from '../../../shell/shell.js';
import { renderIllustrated } from '../../common/picture.js';
import { BLOCKS_PER_LEVEL } from '../../rules/left/pace.js';
import { POINTS } from '../../rules/left/sweeper.js';
import { messages } from './messages.js';

const SCORES = [
  ['pointsRow', 1],
  ['pointsBlawk', POINTS.blawk],
  ['pointsMany', POINTS.blawkOfMany],
  ['pointsOneColour', POINTS.oneColour],
  ['pointsAllClear', POINTS.allClear],
] as const;

export function renderHelp(shell: Shell): TemplateResult {
  const text = shell.translator(messages);
  const scores = SCORES.map(([event, points]) => [text(event), shell.number(points)]);
  return html`${renderIllustrated([' ox ', ' xx ', 'xo  '], text('helpPiece'))}
    ${renderIllustrated(['x   ', 'xOOO', 'xOOO'], text('helpBlawk'))}
    <p>${text('helpSweep')}</p>
    ${renderIllustrated(['x OO', 'ObOx', 'OOxx'], text('helpBomb'))}
    <p>${text('helpLevels', { blocks: BLOCKS_PER_LEVEL })}</p>
    ${renderTable(shell.text('score'), [text('event'), text('points')], scores)}
    <p>${text('helpTouch')}</p>
    <p>${text('helpGamepad')}</p>`;
}

import { html, type TemplateResult } from 'lit';
import { renderTable } from '../../../shell/dialogs/content.js';
import type { Shell } from '../../../shell/shell.js';
import { BLOCKS_PER_LEVEL } from '../../rules/left/pace.js';
import { POINTS } from '../../rules/left/sweeper.js';
import { renderExample } from '../../view/picture.js';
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
  return html`${renderExample([' ox ', ' xx ', 'xo  '], text('helpPiece'))}
    ${renderExample(['x   ', 'xOOO', 'xOOO'], text('helpBlawk'))}
    <p>${text('helpSweep')}</p>
    ${renderExample(['x OO', 'ObOx', 'OOxx'], text('helpBomb'))}
    <p>${text('helpLevels', { blocks: BLOCKS_PER_LEVEL })}</p>
    ${renderTable(shell.text('score'), [text('event'), text('points')], scores)}
    <p>${text('helpTouch')}</p>
    <p>${text('helpGamepad')}</p>`;
}

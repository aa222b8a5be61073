import { html, type TemplateResult } from 'lit';
import type { GameContext } from '../../../shell/index.js';
import { renderTable } from '../../../shell/late.js';
import { BLOCKS_PER_LEVEL } from '../../rules/left/pace.js';
import { POINTS } from '../../rules/left/sweeper.js';
import { renderExample } from '../../view/example.js';
import { messages } from './messages.js';

const SCORES = [
  ['pointsRow', 1],
  ['pointsBlawk', POINTS.blawk],
  ['pointsMany', POINTS.blawkOfMany],
  ['pointsOneColour', POINTS.oneColour],
  ['pointsAllClear', POINTS.allClear],
] as const;

export function renderHelp(context: GameContext): TemplateResult {
  const text = context.translator(messages);
  const scores = SCORES.map(([event, points]) => [text(event), context.number(points)]);
  return html`${renderExample([' ox ', ' xx ', 'xo  '], text('helpPiece'))}
    ${renderExample(['x   ', 'xOOO', 'xOOO'], text('helpBlawk'))}
    <p>${text('helpSweep')}</p>
    ${renderExample(['x OO', 'ObOx', 'OOxx'], text('helpBomb'))}
    <p>${text('helpLevels', { blocks: BLOCKS_PER_LEVEL })}</p>
    ${renderTable(context.text('score'), [text('event'), text('points')], scores)}
    <p>${text('helpTouch')}</p>
    <p>${text('helpGamepad')}</p>`;
}

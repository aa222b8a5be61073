import { html, type TemplateResult } from 'lit';
import type { Wording } from '../../shell/index.js';
import { renderIllustrated } from '../../shell/late.js';
import type { TileSet } from '../formats/levelset.js';
import { renderMarble, renderTileMark, tileClass } from '../view/tiles.js';
import { messages } from './messages.js';

interface Illustrator {
  readonly context: Wording;
  readonly tileSet: TileSet;
}

function renderPicture(game: Illustrator, rows: string[]): TemplateResult {
  const renderTile = (tile: string): TemplateResult =>
    html`<div class=${tileClass(tile)} data-tile=${tile}>
      ${/\d/.test(tile) ? renderMarble(tile) : renderTileMark(tile)}
    </div>`;
  return html`<div
    class="picture"
    aria-hidden="true"
    data-tiles=${game.tileSet}
    .style=${`--columns:${rows[0].length}`}
  >
    ${[...rows.join('')].map(renderTile)}
  </div>`;
}

export function renderHelp(game: Illustrator): TemplateResult {
  const text = game.context.translator(messages);
  const illustrated = (rows: string[], words: string): TemplateResult =>
    renderIllustrated(renderPicture(game, rows), words);
  return html`${illustrated(['aaaa', '1 2a', 'b  a'], text('helpGoal'))}
    <p>${text('helpSelect')}</p>
    <h3>${text('helpTiles')}</h3>
    ${illustrated(['3 da', 'bb a'], text('helpArrow'))}
    ${illustrated(['4 R ', '  b '], text('helpGate'))}
    ${illustrated(['5 wa', 'aw  '], text('helpTeleport'))}
    ${illustrated(['6 B ', '  a '], text('helpCrumbling'))}
    <h3>${text('helpScore')}</h3>
    <p>${text('helpLimit')}</p>
    <p>${text('helpStars')}</p>
    <p>${text('helpHints')}</p>
    <p>${text('helpChapters')}</p>`;
}

import { css, html, nothing, type TemplateResult } from 'lit';
import { messageTable } from '../../shell/index.js';
import { choiceField, renderIllustrated, switchField } from '../../shell/late.js';
import type { CardHelp } from '../ruled/definition.js';
import { readName } from '../rules/engine/arguments.js';
import { renderFace } from '../view/art/deck.js';
import { BACKS, type Back } from '../view/art/shapes.js';
import type { TableView } from '../view/model.js';
import { messages } from './messages.js';

export const cardDialogStyles = css`
  .sample {
    --card: 62px;
    position: relative;
    width: 112px;
    height: 95px;
    border-radius: 8px;
    background: #17683f;
  }
  .sample .card {
    top: 4px;
  }
`;

function renderSample(game: TableView, codes: string): TemplateResult {
  const cards = codes.split(' ');
  const renderCard = (code: string, index: number): TemplateResult =>
    html`<div class="card" .style=${`left:${25 + (index - (cards.length - 1) / 2) * 20}px`}>
      ${renderFace(readName(code), 'full')}
    </div>`;
  return html`<div
    class="sample"
    aria-hidden="true"
    ?data-four-colours=${game.settings.fourColours}
  >
    ${cards.map(renderCard)}
  </div>`;
}

export function renderHelp(game: TableView, help: CardHelp): TemplateResult {
  const text = game.context.translator(messages);
  const words = game.context.translator(
    messageTable(`${game.context.match.rules.game}-help`, help.texts),
  );
  const renderParagraph = (key: string): TemplateResult => {
    const picture = help.pictures?.[key];
    return picture
      ? renderIllustrated(renderSample(game, picture), words(key))
      : html`<p>${words(key)}</p>`;
  };
  return html`${Object.keys(help.texts).map(renderParagraph)}
    ${game.settings.fourColours ? html`<p>${text('fourColoursNote')}</p>` : nothing}
    <h3>${text('handling')}</h3>
    <p>${text('pointer')}</p>
    <p>${text('arrows')}</p>`;
}

export function renderDeckSettings(game: TableView): TemplateResult {
  const text = game.context.translator(messages);
  const { settings, attributes } = game;
  const backs = Object.keys(BACKS).map((name): [string, string] => [name, text(name as Back)]);
  const own =
    attributes.back && !Object.hasOwn(BACKS, attributes.back) ? [['', text('own')] as const] : [];
  return html`${choiceField(text('back'), game.back ?? '', [...own, ...backs], (back) =>
    game.context.changeSettings({ back: back || undefined }),
  )}
  ${switchField(text('fourColours'), settings.fourColours, (fourColours) => game.context.changeSettings({ fourColours }))}`;
}

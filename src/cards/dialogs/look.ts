import { css, html, nothing, type TemplateResult } from 'lit';
import { statesOf } from '../../core/timeline.js';
import { renderTable, type Dialog } from '../../shell/late.js';
import { describeCard } from '../messages.js';
import type { Sheet } from '../ruled/definition.js';
import type { RuledView } from '../ruled/model.js';
import { Table } from '../rules/table-rules.js';
import { renderFace } from '../view/art/deck.js';

const styles = css`
  .shown-cards {
    --card: 58px;
    display: flex;
    justify-content: space-around;
    gap: 6px;
  }
  .shown-cards figure {
    min-width: 0;
    margin: 4px 0;
    font-size: 13px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .shown-cards .card {
    position: relative;
    margin: 0 auto 6px;
    text-align: left;
  }
  dialog .sheet :is(td, th):not(:first-child) {
    text-align: right;
    overflow-wrap: anywhere;
  }
  .sheet tbody tr:last-child td {
    font-weight: 700;
  }
`;

function renderCards(game: RuledView, cards: NonNullable<Sheet['cards']>): TemplateResult {
  return html`<div class="shown-cards" ?data-four-colours=${game.settings.fourColours}>
    ${cards.map(
      ([caption, card]) =>
        html`<figure>
          <div class="card" role="img" aria-label=${describeCard(game.text, card)}>
            ${renderFace(card, 'column')}
          </div>
          <figcaption>${game.word(caption)}</figcaption>
        </figure>`,
    )}
  </div>`;
}

function renderSheet(game: RuledView, { say, cards, heads, rows }: Sheet): TemplateResult {
  const cells = rows?.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? game.context.number(cell) : game.word(cell))),
  );
  const table = cells && renderTable('', heads?.map((head) => game.word(head)) ?? [], cells);
  return html`${say ? html`<p>${game.word(say)}</p>` : nothing}${cards && renderCards(game, cards)}
    <div class="sheet">${table}</div>`;
}

export async function lookDialog(game: RuledView, id: string): Promise<Dialog> {
  const { match, room } = game.context;
  const tables = room ? [game.table] : statesOf(match).map((state) => new Table(state));
  const sheet = await game.definition.looks![id].show(tables);
  return {
    title: game.word(id),
    size: 'small',
    styles: [styles],
    render: () => renderSheet(game, sheet),
  };
}

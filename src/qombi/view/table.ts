import { html, nothing, type TemplateResult } from 'lit';
import type { Card } from '../rules/cards.js';
import { cardName, renderFace, renderShading } from './card.js';
import type { Controls } from './controls.js';
import type { QombiView } from './model.js';

function renderPlace(
  game: QombiView,
  controls: Controls,
  card: Card | null,
  place: number,
): TemplateResult {
  const { text } = game;
  const isHidden = game.context.match.paused || game.awaitsStart;
  const name = card === null ? text('gap') : isHidden ? text('faceDown') : cardName(game, card);
  const picture =
    card === null ? nothing : isHidden ? html`<i class="back"></i>` : renderFace(game, card);
  const hasCursor = place === controls.cursor;
  return html`<button
    class="place"
    data-keys
    ?data-focus=${hasCursor}
    data-advice=${game.tutor?.rankOf(place) ?? nothing}
    tabindex=${hasCursor ? 0 : -1}
    aria-label=${name}
    aria-pressed=${card === null ? nothing : controls.selection.includes(place)}
    @click=${() => controls.activate(place)}
  >
    ${picture}
  </button>`;
}

export function renderTable(game: QombiView, controls: Controls): TemplateResult {
  return html`<div class="table" part="table">
    ${renderShading(game)}
    <div class="places" role="group" aria-label=${game.text('table')}>
      ${game.state.table.map((card, place) => renderPlace(game, controls, card, place))}
    </div>
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Card } from '../rules/cards.js';
import { cardName, renderFace, renderShading } from './card.js';
import type { Controls } from './controls.js';
import type { Note, QombiView } from './model.js';

interface Table {
  game: QombiView;
  controls: Controls;
  notes: ReadonlyMap<number, Note> | undefined;
  isHidden: boolean;
  /** All that a card's picture and name depend on beside the card. */
  looks: unknown[];
}

function noteAt({ game, controls, notes, isHidden }: Table, place: number): Note | undefined {
  if (isHidden) return undefined;
  const clue =
    game.state.clue === place ? { text: game.text('clueMark'), kind: 'clue' as const } : undefined;
  return (controls.selection.length ? undefined : notes?.get(place)) ?? clue;
}

function renderPlace(table: Table, card: Card | null, place: number): TemplateResult {
  const { game, controls, isHidden, looks } = table;
  const note = noteAt(table, place);
  const name = (): string =>
    card === null
      ? game.text('gap')
      : isHidden
        ? game.text('faceDown')
        : [cardName(game, card), note?.text].filter(Boolean).join('. ');
  const picture = (): unknown =>
    card === null ? nothing : isHidden ? html`<i class="back"></i>` : renderFace(game, card);
  const hasCursor = place === controls.cursor;
  return html`<button
    class="place"
    data-keys
    ?data-focus=${hasCursor}
    data-advice=${game.tutor?.rankOf(place) ?? nothing}
    tabindex=${hasCursor ? 0 : -1}
    aria-label=${guard([card, note?.text, ...looks], name)}
    aria-pressed=${card === null ? nothing : controls.selection.includes(place)}
    @click=${() => controls.activate(place)}
  >
    ${guard([card, ...looks], picture)}
    ${note ? html`<span class="note" data-note=${note.kind}>${note.text}</span>` : nothing}
  </button>`;
}

/** As a toolbar, the places make a screen reader hand over its keys. */
export function renderTable(
  game: QombiView,
  controls: Controls,
  notes: Table['notes'],
): TemplateResult {
  const { palette, marks } = game.settings;
  const isHidden = game.context.match.paused || game.awaitsStart;
  const looks = [
    isHidden,
    palette,
    marks,
    game.attributes.symbols,
    game.context.language,
    game.text('oneCard'),
  ];
  const table = { game, controls, notes, isHidden, looks };
  return html`<div class="table" part="table">
    ${guard([palette], () => renderShading(game))}
    <div
      class="places"
      role="toolbar"
      aria-roledescription=${game.text('board')}
      aria-label=${game.text('table')}
    >
      ${game.state.table.map((card, place) => renderPlace(table, card, place))}
    </div>
  </div>`;
}

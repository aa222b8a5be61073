import { html, type TemplateResult } from 'lit';
import { renderReadout } from '../../shell/index.js';
import type { RuledView } from './model.js';

/** The figures below the cards, and a button for each move that needs no card. */
export function renderRail(game: RuledView): TemplateResult {
  const { context, state, definition } = game;
  const own = definition.readouts?.(game.table);
  const readouts = own?.map(([label, value]) => [game.word(label), value] as const) ?? [
    [context.text('score'), context.match.rules.score(state)],
    [game.text('moves'), state.moves],
  ];
  const buttons = game.moves.filter(
    ({ type, from }) => !from && definition.texts[type] && !game.tapPile(type),
  );
  return html`<div class="rail">
    ${readouts.map(([label, value]) => renderReadout(label, typeof value === 'number' ? context.number(value) : value))}
    ${buttons.map(
      (move) =>
        html`<button class="button" data-move=${move.type} @click=${() => game.context.play(move)}>
          ${game.word(move.type)}
        </button>`,
    )}
  </div>`;
}

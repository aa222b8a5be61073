import { html, type TemplateResult } from 'lit';
import { renderReadout } from '../../shell/view/readout.js';
import type { RuledGame } from './game.js';

/** The figures below the cards, and a button for each move that needs no card. */
export function renderRail(game: RuledGame): TemplateResult {
  const { shell, state, definition } = game;
  const own = definition.readouts?.(game.table);
  const readouts = own?.map(([label, value]) => [game.word(label), value] as const) ?? [
    [shell.text('score'), game.rules.score(state)],
    [game.text('moves'), state.moves],
  ];
  const buttons = game.moves.filter(
    ({ type, from }) => !from && definition.texts[type] && !game.tapPile(type),
  );
  return html`<div class="rail">
    ${readouts.map(([label, value]) => renderReadout(label, typeof value === 'number' ? shell.number(value) : value))}
    ${buttons.map(
      (move) =>
        html`<button class="button" data-move=${move.type} @click=${() => game.play(move)}>
          ${game.word(move.type)}
        </button>`,
    )}
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration, renderReadout } from '../../shell/index.js';
import type { CardMove } from '../rules/table-rules.js';
import { aliasOf, labelOf } from './labels.js';
import type { RuledView } from './model.js';

export function showsClock({ definition, settings }: RuledView): boolean {
  return settings.clock && (definition.statistics?.includes('time') ?? true);
}

function readoutsOf(game: RuledView): (readonly [string, string | number])[] {
  const { context, state, definition } = game;
  const own = definition.readouts?.(game.table);
  const readouts = own?.map(([label, value]) => [game.word(label), value] as const) ?? [
    [context.text('score'), context.match.scoreIn(state)],
    [game.text('moves'), state.moves],
  ];
  if (!showsClock(game)) return readouts;
  return [...readouts, [context.text('time'), formatDuration(context.elapsed / 1000)]];
}

function renderButtons(game: RuledView): TemplateResult[] {
  const { context, definition } = game;
  const renderButton = (move: CardMove, label: string): TemplateResult =>
    html`<button
      class="button"
      data-move=${aliasOf(game, move).type}
      data-meaning=${label}
      @click=${() => context.play(move)}
    >
      ${label}
    </button>`;
  if (game.isStuck && definition.resignation?.(game.table) === 'finished') {
    return [renderButton({ type: 'resign' }, game.text('endGame'))];
  }
  const hasText = ({ type }: CardMove): boolean =>
    Object.keys(definition.texts).some((key) => key === type || key.startsWith(`${type}-`));
  return game.moves
    .filter((move) => !move.from && !game.tapPile(move.type) && hasText(aliasOf(game, move)))
    .map((move) => renderButton(move, labelOf(game, aliasOf(game, move))));
}

/** The figures below the cards, and a button for each move that needs no card. */
export function renderRail(game: RuledView): TemplateResult {
  const { number } = game.context;
  const buttons = renderButtons(game);
  return html`${buttons[1] ? html`<div class="choices">${buttons}</div>` : nothing}
    <div class="rail">
      ${readoutsOf(game).map(([label, value]) => renderReadout(label, typeof value === 'number' ? number(value) : value))}
      ${buttons[1] ? nothing : buttons}
    </div>`;
}

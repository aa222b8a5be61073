import { html, nothing, type TemplateResult } from 'lit';
import { formatDuration, renderReadout } from '../../shell/index.js';
import type { CardMove } from '../rules/table-rules.js';
import type { RuledView } from './model.js';

export function showsClock({ definition, settings }: RuledView): boolean {
  return settings.clock && (definition.statistics?.includes('time') ?? true);
}

/** A move with a choice takes the text `type-choice`, or else that of its type with the choice in it. */
export function labelOf(game: RuledView, { type, ...choices }: CardMove): string {
  const values = Object.values(choices).map(String);
  const key = [type, ...values].join('-');
  if (!values.length || Object.hasOwn(game.definition.texts, key)) return game.word(key);
  const named = Object.entries(choices).map(([name, value]) => [name, [String(value)]]);
  const label = game.word([type, Object.fromEntries(named)]);
  return label === game.word(type)
    ? `${label}: ${values.map((value) => game.word(value)).join(', ')}`
    : label;
}

function readoutsOf(game: RuledView): (readonly [string, string | number])[] {
  const { context, state, definition } = game;
  const own = definition.readouts?.(game.table);
  const readouts = own?.map(([label, value]) => [game.word(label), value] as const) ?? [
    [context.text('score'), context.match.rules.score(state)],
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
      data-move=${move.type}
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
    .filter((move) => !move.from && !game.tapPile(move.type) && hasText(move))
    .map((move) => renderButton(move, labelOf(game, move)));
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

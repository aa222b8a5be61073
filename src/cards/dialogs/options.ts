import { html, type TemplateResult } from 'lit';
import { isIntegerIn } from '../../core/checks.js';
import { startAfterAsking } from '../../shell/index.js';
import { choiceField, onEnter, switchField } from '../../shell/late.js';
import { valueLabel } from '../ruled/labels.js';
import type { RuledView } from '../ruled/model.js';
import type { GameOption, OptionValue } from '../rules/table-rules.js';
import { messages } from './messages.js';

/** A switch keeps the deal, and the game if that is under way. */
function flip({ context, state }: RuledView, option: string, value: OptionValue): void {
  const { match } = context;
  if (match.underway) context.play({ type: 'switch', option, value });
  else if (!match.isOver)
    void context.start({ ...state.config, [option]: value }, match.origin.seed);
}

/** A choice is kept for later games. One of rules starts a new game. */
async function choose(game: RuledView, name: string, value: OptionValue): Promise<void> {
  const { context, definition } = game;
  const isSwitch = definition.switches?.includes(name);
  const restarts = !isSwitch && name in { ...definition.options, ...definition.extras };
  if (restarts && !(await context.mayLeave())) return void context.requestUpdate();
  context.changeSettings({ options: { ...game.settings.options, [name]: value } });
  if (isSwitch) flip(game, name, value);
  if (restarts) await context.start();
}

function renderNumber(game: RuledView, name: string, least: number, most: number): TemplateResult {
  const text = game.context.translator(messages);
  const start = async (event: Event): Promise<void> => {
    const row = (event.target as Element).closest('.line')!;
    const input = row.querySelector('input')!;
    const value = input.valueAsNumber;
    input.setCustomValidity(isIntegerIn(value, least, most) ? '' : text('range', { least, most }));
    if (!input.reportValidity()) return;
    row.closest('dialog')!.close();
    const isStarted = await startAfterAsking(game.context, { ...game.state.config, [name]: value });
    // A deal is for one game, and any other number for those that follow too.
    if (isStarted && name !== 'deal')
      game.context.changeSettings({ options: { ...game.settings.options, [name]: value } });
  };
  return html`<div class="line">
    <label class="field">
      <span>${game.word(name)}</span>
      <input type="number" min=${least} max=${most} @keydown=${onEnter(start)} />
    </label>
    <button class="button" @click=${start}>${text('start')}</button>
  </div>`;
}

function renderOption(game: RuledView, name: string, option: GameOption): TemplateResult {
  if ('least' in option) return renderNumber(game, name, option.least, option.most);
  const isForLater = game.context.match.isOver && game.definition.switches?.includes(name);
  const chosen = isForLater ? (game.settings.options[name] as OptionValue) : undefined;
  const value = chosen ?? game.state.config[name] ?? game.preferences[name]!;
  const change = (next: OptionValue): void => void choose(game, name, next);
  if (typeof value === 'boolean') return switchField(game.word(name), value, change);
  const choices = option.map(
    (one) => [one as string | number, valueLabel(game, name, one)] as const,
  );
  return choiceField(game.word(name), value, choices, change);
}

/** The options that neither the host nor the occasion has fixed. */
export function renderOptions(game: RuledView): TemplateResult[] {
  const { fixed, attributes, definition } = game;
  const isMoot = (name: string): boolean =>
    name === 'only-winnable' && !!(fixed.deal || attributes.seed);
  const open = Object.entries({ ...game.options, ...definition.preferences }).filter(
    ([name]) => !(name in fixed) && !isMoot(name),
  );
  return game.context.occasion
    ? []
    : open.map(([name, option]) => renderOption(game, name, option));
}

export function describeChoices(game: RuledView, choices: [string, unknown][]): string {
  const text = game.context.translator(messages);
  const labels = choices.map(([name, value]) =>
    text('option', { name: game.word(name), value: valueLabel(game, name, value) }),
  );
  return labels.join(', ') || game.title;
}

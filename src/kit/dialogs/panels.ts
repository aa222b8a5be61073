import { html, nothing, type TemplateResult } from 'lit';
import type { Panels } from '../../shell/index.js';
import { choiceField, switchField } from '../../shell/late.js';
import type { OptionValue } from '../definition.js';
import { messages } from '../messages.js';
import { choicesOf, configFrom, isSwitch, valueLabel } from '../options.js';
import type { KitView } from '../view/model.js';
import { isRace } from '../manifest.js';

/** A game that is not begun gives way at once. */
function choose({ context, settings }: KitView, name: string, value: OptionValue): void {
  context.changeSettings({ options: { ...settings.options, [name]: value } });
  if (!context.match.moves.length) void context.start();
}

function renderOptions(game: KitView): TemplateResult {
  const { context, definition, fixed, settings, text } = game;
  const open = context.occasion
    ? []
    : Object.entries(choicesOf(definition)).filter(([name]) => fixed[name] === undefined);
  const chosen = configFrom(definition, settings.options);
  const fields = open.map(([name, values]) =>
    isSwitch(values)
      ? switchField(text(name), !!chosen[name], (value) => choose(game, name, value))
      : choiceField(
          text(name),
          values.indexOf(chosen[name]),
          values.map((value, index) => [index, valueLabel(text, name, value)] as const),
          (index) => choose(game, name, values[index]),
        ),
  );
  const mustWait = open.length && context.match.moves.length;
  return html`${fields}${mustWait ? html`<p class="hint">${context.translator(messages)('nextGame')}</p>` : nothing}`;
}

function categoryName({ text }: KitView, category: string): string {
  const parts = [...new URLSearchParams(category)].map(([name, value]) =>
    value === 'true' ? text(name) : `${text(name)}: ${valueLabel(text, name, value)}`,
  );
  return parts.join(', ') || text('title');
}

export function panels(game: KitView): Panels {
  const { definition, text } = game;
  return {
    help: () =>
      html`<div>
        ${game.safely('help', () => definition.help?.(game.view)) ?? html`<p>${text('goal')}</p>`}
      </div>`,
    settings: () => renderOptions(game),
    showsSpread: true,
    statistics: isRace(definition) ? ['wins', 'time'] : undefined,
    categoryName: (category) => categoryName(game, category),
    ending() {
      const { title, verdict, row } = game.result;
      return { title, verdict, course: () => row };
    },
  };
}

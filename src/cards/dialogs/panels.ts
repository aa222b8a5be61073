import { html } from 'lit';
import type { Action } from '../../shell/actions.js';
import { mayLeaveGame } from '../../shell/common-actions.js';
import { switchField } from '../../shell/dialogs/fields.js';
import type { Panels } from '../../shell/dialogs/panels.js';
import { icons } from '../../shell/view/icons.js';
import type { RuledGame } from '../ruled/game.js';
import type { CardConfig, CardState } from '../rules/table-rules.js';
import { cardDialogStyles, renderDeckSettings, renderHelp } from './common.js';
import { messages } from './messages.js';
import { renderOptions, valueLabel } from './options.js';

/** Games are compared with those that share their choices. Switches and deal numbers do not count. */
function categoryOf(game: RuledGame, config: CardConfig): string {
  const names = Object.keys(game.options).filter(
    (name) => Array.isArray(game.options[name]) && typeof config[name] !== 'boolean',
  );
  return JSON.stringify(names.map((name) => [name, config[name]]));
}

function categoryName(game: RuledGame, category: string): string {
  const text = game.shell.translator(messages);
  const choices = (JSON.parse(category) as [string, unknown][]).map(([name, value]) =>
    text('option', { name: game.word(name), value: valueLabel(game, name, value) }),
  );
  return choices.join(', ') || game.title;
}

function questionActions(game: RuledGame): Action[] {
  const questions = Object.keys(game.definition.advisers ?? {}).filter((id) => id !== 'hint');
  return questions.map((id) => ({
    id,
    label: game.word(id),
    icon: 'M10.5 4a6.5 6.5 0 1 0 .1 0M15.5 15.5l5 5',
    disabled: !game.moves.length || !game.shell.interactive,
    run: () => game.advise(id),
  }));
}

function restartAction({ shell }: RuledGame): Action {
  const { config, seed } = shell.session.origin;
  return {
    id: 'restart',
    label: shell.translator(messages)('restart'),
    icon: icons.undo,
    async run() {
      if (await mayLeaveGame(shell)) await shell.attempt(() => shell.flow.start(config, seed));
    },
  };
}

export async function ruledPanels(game: RuledGame): Promise<Panels<CardState>> {
  const { definition, shell } = game;
  const text = shell.translator(messages);
  const help = typeof definition.help === 'function' ? await definition.help() : definition.help;
  return {
    styles: [cardDialogStyles],
    help: () => renderHelp(game, help ?? { texts: { goal: game.word('goal') } }),
    settings: () =>
      html`${renderOptions(game)}${renderDeckSettings(game)}
      ${switchField(text('quickTap'), game.settings.quickTap, (quickTap) => game.changeSettings({ quickTap }))}`,
    menu: () => [...questionActions(game), restartAction(game)],
    standing: ({ config }) => ({ category: categoryOf(game, config), ranking: definition.ranking }),
    categoryName: (category) => categoryName(game, category),
    ending: () => ({
      figures: definition.results?.(game.table).map(([label, value]) => [game.word(label), value]),
    }),
  };
}

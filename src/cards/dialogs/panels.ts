import { html } from 'lit';
import { icons, startAfterAsking, type Action, type Panels } from '../../shell/index.js';
import { switchField } from '../../shell/late.js';
import type { RuledView } from '../ruled/model.js';
import { cardDialogStyles, renderDeckSettings, renderHelp } from './common.js';
import { ending } from './ending.js';
import { messages } from './messages.js';
import { describeChoices, renderOptions } from './options.js';

function questionActions(game: RuledView): Action[] {
  const questions = Object.keys(game.definition.advisers ?? {}).filter((id) => id !== 'hint');
  return questions.map((id) => ({
    id,
    label: game.word(id),
    icon: 'M10.5 4a6.5 6.5 0 1 0 .1 0M15.5 15.5l5 5',
    disabled: !game.moves.length || !game.context.interactive,
    run: () => game.advise(id),
  }));
}

function restartAction({ context }: RuledView): Action {
  const { config, seed } = context.match.origin;
  return {
    id: 'restart',
    label: context.translator(messages)('restart'),
    icon: icons.undo,
    run: () => void startAfterAsking(context, config, seed),
  };
}

export async function ruledPanels(game: RuledView): Promise<Panels> {
  const { definition, context } = game;
  const text = context.translator(messages);
  const help = typeof definition.help === 'function' ? await definition.help() : definition.help;
  return {
    styles: [cardDialogStyles],
    help: () => renderHelp(game, help ?? { texts: { goal: game.word('goal') } }),
    settings: () =>
      html`${renderOptions(game)}${renderDeckSettings(game)}
      ${switchField(text('quickTap'), game.settings.quickTap, (quickTap) => game.context.changeSettings({ quickTap }))}`,
    menu: () => [...questionActions(game), restartAction(game)],
    categoryName: (category) => describeChoices(game, JSON.parse(category)),
    statistics: definition.statistics,
    ending: (rating) => ending(game, rating),
  };
}

import { html, type TemplateResult } from 'lit';
import { icons, startAfterAsking, type Action, type Panels } from '../../shell/index.js';
import { switchField } from '../../shell/late.js';
import type { RuledView } from '../ruled/model.js';
import { cardDialogStyles, renderDeckSettings, renderHelp } from './common.js';
import { ending } from './ending.js';
import { messages } from './messages.js';
import { describeChoices, renderOptions } from './options.js';
import { otherGameAction } from './other-game.js';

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

/** For a game that is played for its score, and is not lost by stopping. */
function endAction(game: RuledView): Action[] {
  const { context, definition } = game;
  if (!context.match.underway || definition.resignation?.(game.table) !== 'finished') return [];
  const run = (): void => void context.play({ type: 'resign' });
  return [{ id: 'end-game', label: game.text('endGame'), icon: 'M6 21V4h12l-3 4 3 4H6', run }];
}

function renderSwitches({ context, definition, settings }: RuledView): TemplateResult[] {
  const offered = {
    quickTap: true,
    clock: definition.statistics?.includes('time') ?? true,
    leftHanded: definition.handed,
  };
  return (['quickTap', 'clock', 'leftHanded'] as const)
    .filter((name) => offered[name])
    .map((name) =>
      switchField(context.translator(messages)(name), settings[name], (value) =>
        context.changeSettings({ [name]: value }),
      ),
    );
}

export async function ruledPanels(game: RuledView): Promise<Panels> {
  const { definition } = game;
  const help = typeof definition.help === 'function' ? await definition.help() : definition.help;
  return {
    styles: [cardDialogStyles],
    help: () => renderHelp(game, help ?? { texts: { goal: game.word('goal') } }),
    settings: () => html`${renderOptions(game)}${renderDeckSettings(game)}${renderSwitches(game)}`,
    menu: () =>
      game.context.room
        ? []
        : [
            ...questionActions(game),
            restartAction(game),
            ...endAction(game),
            ...otherGameAction(game.context, definition.name, game.changeGame),
          ],
    categoryName: (category) => describeChoices(game, JSON.parse(category)),
    statistics: definition.statistics,
    ending: (rating) => ending(game, rating),
  };
}

import {
  hintAction,
  newGameAction,
  redoAction,
  undoAction,
  type Action,
} from '../../shell/index.js';
import type { RuledView } from './model.js';

function lookActions(game: RuledView): Action[] {
  return Object.entries(game.definition.looks ?? {}).map(([id, { icon, key }]) => ({
    id,
    label: game.word(id),
    icon,
    keys: key ? [key] : [],
    place: 'toolbar',
    anytime: !game.context.match.paused,
    run: () =>
      void game.context.showDialog(async () =>
        (await import('../dialogs/look.js')).lookDialog(game, id),
      ),
  }));
}

export function ruledActions(game: RuledView): Action[] {
  const { context, definition } = game;
  const hint = hintAction(game.text('hint'), !game.moves.length, () => game.advise('hint'));
  const shortcuts = Object.entries(definition.keys ?? {}).map(([type, key]): Action => ({
    id: type,
    label: game.word(type),
    keys: [key],
    place: 'board',
    run: () => game.playType(type),
  }));
  return [
    ...(definition.undo === false ? [] : [undoAction(context, ['u']), redoAction(context, ['r'])]),
    ...(definition.advisers?.hint ? [hint] : []),
    ...lookActions(game),
    newGameAction(context),
    ...shortcuts,
    ...game.controls.actions,
  ];
}

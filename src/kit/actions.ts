import { hintAction, newGameAction, pauseAction, undoAction, type Action } from '../shell/index.js';
import { messages } from './messages.js';
import { HINT, isHelped } from './rules/kits-own.js';
import type { KitView } from './view/model.js';

function authorsActions(game: KitView): Action[] {
  const { definition, view, text } = game;
  return Object.entries(definition.actions ?? {}).map(([id, action]) => ({
    id,
    label: text(id),
    keys: action.keys,
    place: 'board',
    disabled: game.safely(`actions.${id}.disabled`, () => action.disabled?.(view)),
    pressed: game.safely(`actions.${id}.pressed`, () => action.pressed?.(view)),
    run: () => game.safely(`actions.${id}.run`, () => action.run(game.view)),
  }));
}

async function giveHint(game: KitView): Promise<void> {
  const { context, definition } = game;
  if (!isHelped(definition.rules, game.state)) {
    const late = await context.attempt(() => import('../shell/late.js'));
    if (!(await late?.confirmHelp(context)) || !context.play(HINT)) return;
  }
  game.safely('hint', () => definition.hint!(game.view));
}

/** Where letters are typed, none is a shortcut. */
function withoutLetters(action: Action): Action {
  return { ...action, keys: action.id === 'new-game' ? ['F2'] : [] };
}

export function actionsOf(game: KitView): Action[] {
  const { context, definition } = game;
  const label = context.translator(messages)('hint');
  const common = [
    definition.hint && hintAction(label, context.match.isOver, () => void giveHint(game)),
    definition.rules.canUndo && undoAction(context, ['u', 'z']),
    newGameAction(context),
    pauseAction(context, !!definition.rules.clock),
  ].filter((action) => !!action);
  return [...authorsActions(game), ...(definition.typed ? common.map(withoutLetters) : common)];
}

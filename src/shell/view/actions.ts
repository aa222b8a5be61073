import type { Action } from '../contract/action.js';
import type { GameContext } from '../contract/context.js';
import { HINT_ICON, icons } from './icons.js';

export function hintAction(label: string, disabled: boolean, run: () => void): Action {
  return { id: 'hint', label, icon: HINT_ICON, keys: ['h'], place: 'toolbar', disabled, run };
}

export function pauseAction({ match, text }: GameContext, isTimed: boolean): Action {
  return {
    id: 'pause',
    label: text(match.paused ? 'resume' : 'pause'),
    icon: match.paused ? icons.play : icons.pause,
    keys: ['p'],
    place: isTimed ? 'toolbar' : 'menu',
    anytime: true,
    disabled: match.isOver,
    run: () => match.setPaused(!match.paused),
  };
}

export function undoAction(context: GameContext, keys: string[]): Action {
  return {
    id: 'undo',
    label: context.text('undo'),
    icon: icons.undo,
    keys,
    place: 'toolbar',
    repeats: true,
    disabled: !context.match.canUndo,
    run: () => context.undo(),
  };
}

export function redoAction(context: GameContext, keys: string[]): Action {
  return {
    id: 'redo',
    label: context.text('redo'),
    icon: 'M15 5l5 5-5 5M20 10H9.5a4.5 4.5 0 000 9H12',
    keys,
    place: 'toolbar',
    repeats: true,
    disabled: !context.match.canRedo,
    run: () => context.redo(),
  };
}

/** Starts another game for the player, after asking if moves would be lost. Gives whether they agreed. */
export async function startAfterAsking(
  context: GameContext,
  config?: unknown,
  seed?: string,
): Promise<boolean> {
  const agreed = await context.mayLeave();
  if (agreed) await context.start(config, seed);
  return agreed;
}

export function newGameAction(context: GameContext): Action {
  return {
    id: 'new-game',
    label: context.text('newGame'),
    icon: icons.restart,
    keys: ['n'],
    place: 'toolbar',
    anytime: true,
    run: () => void startAfterAsking(context),
  };
}

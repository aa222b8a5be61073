import type { Action, GameContext } from '../../../shell/index.js';
import type { LeftView } from './model.js';
import type { Control } from './steering.js';

const CONTROLS: [Control, icon: string, ...keys: string[]][] = [
  ['slamLeft', 'M5 5v14M20 12H9M14 7l-5 5 5 5', 'a'],
  ['turnLeft', 'M4.5 13a7.5 7.5 0 102.2-6.3L4 9M4 4v5h5', 'z'],
  ['turnRight', 'M19.5 13a7.5 7.5 0 11-2.2-6.3L20 9M20 4v5h-5', 'ArrowUp', 'x'],
  ['slamRight', 'M19 5v14M4 12h11M10 7l5 5-5 5', 's'],
  ['left', 'M15 5l-7 7 7 7', 'ArrowLeft'],
  ['down', 'M5 9l7 7 7-7', 'ArrowDown'],
  ['drop', 'M5 20h14M12 4v11M7 10l5 5 5-5', ' '],
  ['right', 'M9 5l7 7-7 7', 'ArrowRight'],
];

/** What steers a piece, in the order of the on-screen buttons. */
export function controlActions(game: LeftView): Action[] {
  return CONTROLS.map(([id, icon, ...keys]) => ({
    id,
    label: game.text(id),
    icon,
    keys,
    place: 'board',
    // Space starts the game, and a second press of it by accident must not drop the first piece.
    meaning: id === 'drop' && !game.context.match.moves.length ? 'start' : undefined,
    run: () => game.press(id),
    release: () => game.release(id),
  }));
}

/** Pauses when the player turns to something else. */
export function watchAttention(context: GameContext, signal: AbortSignal): void {
  // The focus is nowhere for a moment when it moves within the game.
  const pauseIfLeft = (): void => {
    if (!signal.aborted && !(context.root.activeElement && context.host.ownerDocument.hasFocus()))
      context.interrupt();
  };
  context.host.addEventListener('focusout', () => setTimeout(pauseIfLeft), { signal });
  context.host.ownerDocument.defaultView?.addEventListener('blur', () => context.interrupt(), {
    signal,
  });
}

import { isTick } from '../core/rules.js';
import type { Action } from './actions.js';
import type { Session } from './session.js';
import type { Shell } from './shell.js';
import { icons } from './view/icons.js';

function lastStep({ moves, rules }: Session): number {
  return moves.findLastIndex((move) => !isTick(move) && !rules.outlastsUndo?.(move));
}

function recallStates({ rules, origin, moves }: Session): unknown[] {
  let state = rules.start(origin.config, origin.seed);
  return moves.map((move) => {
    const before = state;
    state = rules.play(before, move);
    return before;
  });
}

export function canUndo(session: Session): boolean {
  const { outcome, rules, state } = session;
  return outcome === 'playing' && !!rules.canUndo?.(state) && lastStep(session) >= 0;
}

/** Takes the last move out of the record, but for time and other moves that outlast undo. */
export function takeBack(session: Session): void {
  const index = lastStep(session);
  if (session.statesBefore[index] === undefined) session.statesBefore = recallStates(session);
  for (const lasting of session.rewind(index).slice(1)) session.play(lasting);
}

/** Takes a move back for the player, and gives whether that was possible. */
export function undo(shell: Shell): boolean {
  const { session } = shell;
  if (!canUndo(session) || !shell.interactive) return false;
  const { state: before, score } = session;
  takeBack(session);
  shell.say(shell.text('undone'));
  shell.sound.play('undo');
  shell.flow.follow({ before, after: session.state }, score);
  return true;
}

export function undoAction(shell: Shell, keys: string[]): Action {
  return {
    id: 'undo',
    label: shell.text('undo'),
    icon: icons.undo,
    keys,
    place: 'toolbar',
    repeats: true,
    disabled: !canUndo(shell.session),
    run: () => undo(shell),
  };
}

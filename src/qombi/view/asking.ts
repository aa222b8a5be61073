import { tricksOn } from '../rules/best-order.js';
import type { QombiMove } from '../rules/types.js';
import type { Lesson, QombiView, Question } from './model.js';

export function markTaught({ context, settings }: QombiView, lesson: Lesson): void {
  if (!settings.taught[lesson])
    context.changeSettings({ taught: { ...settings.taught, [lesson]: true } });
}

function questionBefore({ state, settings }: QombiView, { type }: QombiMove): Question | false {
  if (type === 'finish') return tricksOn(state.table).length > 0 && type;
  if (type === 'clue') return !state.learn && !state.helped && type;
  return (type === 'peek' || type === 'new-layout') && !settings.taught[type] && type;
}

/** Plays a move: after explaining it the first time, or after asking if it gives points away or is the first help. */
export async function playAfterAsking(game: QombiView, move: QombiMove): Promise<void> {
  const { context, state } = game;
  const question = questionBefore(game, move);
  if (question) {
    const late = await context.attempt(() => import('../dialogs/questions.js'));
    // Without the dialog the game must still be playable to its end.
    if (late && !(await late.ask(game, question))) return;
    if (question === 'peek' || question === 'new-layout') markTaught(game, question);
    // The dialog has paused a timed game, and another tab may have played on.
    context.match.setPaused(false);
    if (game.state.table !== state.table) return;
  }
  context.play(move);
}

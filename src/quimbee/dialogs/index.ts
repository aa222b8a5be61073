import type { QuimbeeView } from '../view/model.js';
import { jeopardyDialog } from './jeopardy.js';
import { confirmEnd } from './panels.js';
import { savesDialog } from './saves.js';
import { setUpDialog } from './set-up.js';

export { panels } from './panels.js';

const DIALOGS = {
  players: setUpDialog,
  saves: savesDialog,
  jeopardy: jeopardyDialog,
  // The coach brings the table of values, which the other dialogs must not wait for.
  coach: async (game: QuimbeeView) => (await import('./coach.js')).coachDialog(game),
};

/** The actions that open a dialog. */
export type LateAction = keyof typeof DIALOGS | 'end';

export function runAction(game: QuimbeeView, id: LateAction): Promise<void> {
  return id === 'end' ? confirmEnd(game) : game.context.showDialog(async () => DIALOGS[id](game));
}

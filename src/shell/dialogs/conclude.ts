import { sum } from '../../core/lists.js';
import { isTick, TICKS_PER_SECOND } from '../../core/rules.js';
import type { Session } from '../session.js';
import type { Shell } from '../shell.js';
import { countGame } from '../statistics.js';
import { showEnding } from './ending.js';
import type { Panels } from './panels.js';

/** In milliseconds. The board's clock goes by these ticks, and the result must not differ from it. */
function timeInTicks({ moves }: Session): number {
  const ticks = sum(moves.filter(isTick).map(({ count }) => count));
  return Math.floor((ticks * 1000) / TICKS_PER_SECOND);
}

/** The save says whether this has happened, so a game that ended just before a crash still counts. */
async function count(shell: Shell, panels: Panels, session: Session): Promise<void> {
  const { id, state, origin, score, outcome, elapsed } = session;
  const standing = !origin.practice && panels.standing(state, origin);
  const result = { id, score, seconds: Math.floor(elapsed / 100) / 10, date: Date.now() };
  session.counted = await shell.store.transact(async (documents) => {
    if (standing) await countGame(documents, standing, result, outcome);
    if (!origin.practice) await panels.record?.(documents, state, origin);
    return true;
  });
  if (session === shell.session && !shell.disposed) shell.flow.save();
}

/** Counts a game that has ended, and shows its result. Settles when it is counted. */
export async function conclude(
  shell: Shell,
  panels: Panels,
  session: Session,
  justEnded: boolean,
): Promise<void> {
  if (shell.game.realTime) session.elapsed = timeInTicks(session);
  if (!session.counted) await count(shell, panels, session);
  void shell.attempt(() => showEnding(shell, panels, session, justEnded));
}

import type { Session } from '../session.js';
import type { Shell } from '../shell.js';
import { countGame } from '../statistics.js';
import { showEnding } from './ending.js';
import type { Panels } from './panels.js';

/** The save says whether this has happened, so a game that ended just before a crash still counts. */
async function count(shell: Shell, panels: Panels, session: Session): Promise<void> {
  const { id, state, origin, score, outcome, elapsed } = session;
  const standing = !origin.practice && panels.standing(state, origin);
  const result = { id, score, seconds: Math.round(elapsed / 100) / 10, date: Date.now() };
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
  if (!session.counted) await count(shell, panels, session);
  void shell.attempt(() => showEnding(shell, panels, session, justEnded));
}

import { range } from '../../core/lists.js';
import type { Documents } from './documents.js';
import { LOG_PAGE_LENGTH, logPageOf, type LoggedGame, type Statistics } from './statistics.js';
import { markCleared } from './changes.js';

/** The group of items that holds a game's days and results, and how the names of the results start. */
export const [HISTORY, RESULTS] = ['#history', 'results/'];

function pageStarts(length: number): number[] {
  return range(Math.ceil(length / LOG_PAGE_LENGTH)).map((page) => page * LOG_PAGE_LENGTH);
}

/** The counted games, oldest first. */
export async function readLog(documents: Documents): Promise<LoggedGame[]> {
  const { logged = 0 } = (await documents.get<Statistics>('statistics')) ?? {};
  const names = pageStarts(logged).map(logPageOf);
  const read = await Promise.all(names.map((name) => documents.get<LoggedGame[]>(name)));
  return read.flatMap((page) => page ?? []);
}

export async function writeLog(documents: Documents, games: LoggedGame[]): Promise<void> {
  for (const name of await documents.names('results-')) documents.delete(name);
  for (const start of pageStarts(games.length)) {
    documents.set(logPageOf(start), games.slice(start, start + LOG_PAGE_LENGTH));
  }
}

/** The latest ids stay, so that a game which is still showing is not counted anew. */
export async function resetStatistics(documents: Documents): Promise<Statistics> {
  const { recent = [] } = (await documents.get<Statistics>('statistics')) ?? {};
  const emptied = { recent, tallies: {} };
  documents.set('statistics', emptied);
  await writeLog(documents, []);
  markCleared(documents.table, `${documents.path}${HISTORY}/${RESULTS}`);
  return emptied;
}

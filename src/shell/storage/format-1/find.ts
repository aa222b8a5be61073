import type { Documents } from '../documents.js';
import type { Opening } from './migrate.js';

/** Format 1 has its keys at `@player/tag/game/name`, with nothing before them. */
export function formerPrefixOf(path: string): string {
  return path;
}

interface Storing extends Pick<Documents, 'path'> {
  look<Result>(work: (documents: Documents) => Promise<Result>): Promise<Result | undefined>;
  transact<Result>(work: (documents: Documents) => Promise<Result>): Promise<Result | undefined>;
}

/**
 * Runs a step of the migration, which is loaded only if the game has something of format 1. A step
 * is one transaction, so one that is interrupted has not happened.
 */
async function migrate(
  store: Storing,
  step: (late: typeof import('./migrate.js'), documents: Documents) => Promise<void>,
): Promise<void> {
  const keys = await store.look(({ table }) => table.keys(formerPrefixOf(store.path)));
  if (!keys?.length) return;
  const late = await import('./migrate.js');
  await store.transact((documents) => step(late, documents));
}

/** Comes before anything is read. */
export function carryOverDocuments(store: Storing, element: object): Promise<void> {
  return migrate(store, (late, documents) => late.migrateDocuments(documents, element));
}

/** Comes when the game knows its place. */
export function carryOverGames(store: Storing, opening: Opening): Promise<void> {
  return migrate(store, (late, documents) => late.migrateGames(documents, opening));
}

/** For a page that reads streaks, but opens no game. */
export function carryOverDays(store: Storing): Promise<void> {
  return migrate(store, (late, documents) => late.migrateDays(documents));
}

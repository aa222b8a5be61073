// The one door to `format-1/`. Only the functions of this file are in a first load.
import type { Documents } from './documents.js';
import type { Opening } from './format-1/migrate.js';

export { isSoundInFormat1 } from './format-1/exports.js';
export { FORMER_VERSION } from './format-1/former-documents.js';
export { mergeFormer, readFormer, writeFormer } from './format-1/merge-former.js';
export { migrateDays, migrateDocuments } from './format-1/migrate.js';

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
  step: (late: typeof import('./format-1/migrate.js'), documents: Documents) => Promise<void>,
): Promise<void> {
  const keys = await store.look(({ table }) => table.keys(formerPrefixOf(store.path)));
  if (!keys?.length) return;
  const late = await import('./format-1/migrate.js');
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

import { Kysely, Migrator, type Dialect } from 'kysely';
import { LIMITS } from '../limits.js';
import type { Settings } from '../settings.js';
import { migrationsFor } from './migrations.js';
import { adviceOn, postgres } from './postgres.js';
import type { Database, Tables } from './schema.js';
import { sqlite } from './sqlite.js';

async function dialectOf(settings: Settings, patienceMs: number): Promise<Dialect> {
  return settings.databaseUrl ? postgres(settings, patienceMs) : sqlite(settings.data, patienceMs);
}

/** Processes that start together take turns at this. */
async function migrate(settings: Settings): Promise<void> {
  const db = new Kysely({ dialect: await dialectOf(settings, LIMITS.upkeepMs) });
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrationsFor(!!settings.databaseUrl) },
    migrationTableName: 'parlour_migrations',
    migrationLockTableName: 'parlour_migration_lock',
  }).migrateToLatest();
  await db.destroy();
  if (!(error instanceof Error)) return;
  const message = `The database cannot be opened: ${error.message}.${adviceOn(error)}`;
  throw new Error(message, { cause: error });
}

/** Brings the tables up to date. `failed` hears of each query that fails from then on. */
export async function openDatabase(
  settings: Settings,
  failed?: (error: unknown) => void,
  patienceMs = LIMITS.queryMs,
): Promise<Database> {
  await migrate(settings);
  return new Kysely<Tables>({
    dialect: await dialectOf(settings, patienceMs),
    log: (event) => (event.level === 'error' ? failed?.(event.error) : undefined),
  });
}

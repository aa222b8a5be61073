import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Kysely, Migrator, PostgresDialect, SqliteDialect, type Dialect } from 'kysely';
import pg from 'pg';
import { logFault, type Settings } from '../settings.js';
import { MIGRATIONS } from './migrations.js';
import type { Database, Tables } from './schema.js';

export const SQLITE_FILE = 'parlour.sqlite';
const CONNECT_MS = 10_000;
/** An operator's command and the server wait so long for each other's lock. */
const LOCK_MS = 5000;

async function sqlite(folder: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(folder, { recursive: true });
  const database = new Sqlite(join(folder, SQLITE_FILE), { timeout: LOCK_MS });
  database.pragma('journal_mode = WAL');
  // What is acknowledged must outlast a power cut too.
  database.pragma('synchronous = FULL');
  // A checkpoint stops everything else, so many short ones are better than a few long ones.
  database.pragma('wal_autocheckpoint = 200');
  return new SqliteDialect({ database });
}

function postgres({ databaseUrl, log }: Settings): Dialect {
  const pool = new pg.Pool({ connectionString: databaseUrl, connectionTimeoutMillis: CONNECT_MS });
  pool.on('error', (error) => logFault(log, error));
  // A connection that breaks while in use fails its query, and must not end the process too.
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}

/** Brings the tables up to date. Processes that start together take turns at that. */
export async function openDatabase(settings: Settings): Promise<Database> {
  const dialect = settings.databaseUrl ? postgres(settings) : await sqlite(settings.data);
  const db = new Kysely<Tables>({ dialect });
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return db;
  await db.destroy();
  throw new Error(`The database cannot be opened: ${(error as Error).message}`, { cause: error });
}

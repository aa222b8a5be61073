import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { SqliteDialect, type Dialect, type SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';

export const SQLITE_FILE = 'parlour.sqlite';

/** An operator's command and the server wait so long for each other's lock. */
const LOCK_MS = 5000;
const KEPT_STATEMENTS = 300;

export async function sqlite(folder: string): Promise<Dialect> {
  const { default: Sqlite } = await import('libsql');
  mkdirSync(folder, { recursive: true });
  const file = new Sqlite(join(folder, SQLITE_FILE), { timeout: LOCK_MS });
  file.pragma('journal_mode = WAL');
  // What is acknowledged must outlast a power cut too.
  file.pragma('synchronous = FULL');
  // A checkpoint stops everything else, and writes each page once however often it has changed.
  file.pragma('wal_autocheckpoint = 2000');
  file.pragma('cache_size = -8000');
  const statements = new LRUCache<string, SqliteStatement>({
    max: KEPT_STATEMENTS,
    memoMethod: (text) => file.prepare(text),
  });
  const database = {
    prepare: (text: string) => statements.memo(text),
    close: () => file.close(),
    get inTransaction() {
      return file.inTransaction;
    },
  };
  return new SqliteDialect({ database });
}

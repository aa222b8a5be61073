import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { postgresPrograms, startPostgres } from '../../test/support/server/postgres.js';

export const KINDS = postgresPrograms() ? ['SQLite', 'PostgreSQL'] : ['SQLite'];

/** Gives `work` an empty database. */
export async function withDatabase(kind, work) {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-'));
  const postgres = kind === 'PostgreSQL' ? await startPostgres() : undefined;
  try {
    return await work({ folder, url: postgres?.create() });
  } finally {
    await postgres?.stop();
    rmSync(folder, { recursive: true });
  }
}

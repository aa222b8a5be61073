import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe } from 'node:test';
import { scratchFolder } from '../package.js';
import { needs } from '../references.js';
import { postgresPrograms, startPostgres } from './postgres.js';
import { requireOfServer } from './process.js';

const scratch = scratchFolder();

export const newSqlite = () => ({ folder: mkdtempSync(join(scratch, 'data-')) });

/** `define` gets a function that makes an empty database. */
export function describeOnPostgres(name, define, options = {}) {
  describe('on PostgreSQL', needs(postgresPrograms(), 'the Debian package postgresql'), () => {
    let postgres;
    before(async () => (postgres = await startPostgres()));
    describe(name, options, () => define(() => ({ ...newSqlite(), url: postgres.create() })));
    after(() => postgres?.stop());
  });
}

export function describeOnBoth(name, define, options = {}) {
  describe(`${name}, on SQLite`, options, () => define(newSqlite));
  describeOnPostgres(name, define, options);
}

/** It waits for the lock, which a running server may hold. */
export const openSqlite = (folder) =>
  new (requireOfServer('libsql'))(join(folder, 'parlour.sqlite'), { timeout: 5000 });

/** Gives the rows of a statement, on either database. */
export async function query({ url, folder }, text) {
  if (!url) {
    const file = openSqlite(folder);
    const rows = file.prepare(text).all();
    file.close();
    return rows;
  }
  const client = new (requireOfServer('pg').Client)(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe } from 'node:test';
import { scratchFolder } from '../package.js';
import { needs } from '../references.js';
import { postgresPrograms, startPostgres } from './postgres.js';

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

import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sql } from 'kysely';
import { boardNamed, isDay, type BoardName } from 'parlour-elements/referee';
import { allowName, banName, removeEntries } from '../boards/moderation.js';
import { openDatabase, SQLITE_FILE } from '../database/open.js';
import type { Database } from '../database/schema.js';
import { settingsFrom, type ServerOptions } from '../settings.js';

type Board = Pick<BoardName, 'series' | 'options'>;

/** What an operator can do, also while the server runs. Each gives a line to print. */
export interface Operation {
  operands: string[];
  run(database: Database, operands: string[], board: Board): Promise<string>;
}

function entries(count: number): string {
  return `${count} ${count === 1 ? 'entry' : 'entries'}`;
}

export const OPERATIONS: Record<string, Operation> = {
  remove: {
    operands: ['GAME', 'DAY', 'NAME'],
    async run(database, [game, day, name], board) {
      if (!isDay(day)) throw new Error(`A day is written like 2027-01-05, not "${day}".`);
      const count = await removeEntries(database, await boardNamed({ game, day, ...board }), name);
      if (!count) throw new Error(`That board has no entry of "${name}".`);
      return `Removed ${entries(count)}.`;
    },
  },
  ban: {
    operands: ['NAME'],
    run: async (database, [name]) =>
      `Banned "${name}", and removed ${entries(await banName(database, name))}.`,
  },
  unban: {
    operands: ['NAME'],
    async run(database, [name]) {
      if (!(await allowName(database, name))) throw new Error(`"${name}" is not banned.`);
      return `"${name}" may be used again.`;
    },
  },
  backup: {
    operands: ['FILE'],
    async run(database, [file]) {
      if (process.env.DATABASE_URL) throw new Error('Back PostgreSQL up with pg_dump.');
      await sql`vacuum into ${file}`.execute(database);
      return `Wrote ${resolve(file)}.`;
    },
  },
};

export async function operate(
  options: ServerOptions,
  work: (database: Database) => Promise<string>,
): Promise<string> {
  const settings = settingsFrom(options);
  if (!settings.databaseUrl && !existsSync(join(settings.data, SQLITE_FILE))) {
    throw new Error(
      `There is no database in ${resolve(settings.data)}. Name its folder with --data.`,
    );
  }
  const database = await openDatabase(settings);
  return work(database).finally(() => database.destroy());
}

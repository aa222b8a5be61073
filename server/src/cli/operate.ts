import { existsSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sql } from 'kysely';
import { boardNamed, isDay } from 'parlour-elements/referee';
import {
  banName,
  removeEntry,
  restoreEntry,
  unbanName,
  type Target,
} from '../boards/moderation.js';
import { openDatabase } from '../database/open.js';
import type { Database } from '../database/schema.js';
import { SQLITE_FILE } from '../database/sqlite.js';
import { listedWords, listWord, unlistWord } from '../players/word-lists.js';
import { settingsFrom, type ServerOptions } from '../settings.js';
import { LIMITS } from '../limits.js';

interface Flags {
  series: string;
  options: string;
  player?: string;
}

/** What an operator can do, also while the server runs. Each gives a line to print. */
export interface Operation {
  operands: string[];
  run(database: Database, operands: string[], flags: Flags): Promise<string>;
}

function entries(count: number): string {
  return `${count} ${count === 1 ? 'entry' : 'entries'}`;
}

async function targetOf([game, day, name]: string[], { player, ...board }: Flags): Promise<Target> {
  if (!isDay(day)) throw new Error(`A day is written like 2027-01-05, not "${day}".`);
  return { board: await boardNamed({ game, day, ...board }), name, player };
}

/** An earlier copy is replaced only by a whole new one. */
async function backUp(database: Database, [file]: string[]): Promise<string> {
  if (process.env.DATABASE_URL) throw new Error('Back PostgreSQL up with pg_dump.');
  const { rows } = await sql<{ file: string }>`select file from pragma_database_list`.execute(
    database,
  );
  if (existsSync(file) && realpathSync(file) === realpathSync(rows[0].file))
    throw new Error('That is the database itself. Name another file.');
  const draft = `${file}.${process.pid}.part`;
  try {
    await sql`vacuum into ${draft}`.execute(database);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
  return `Wrote ${resolve(file)}.`;
}

export const OPERATIONS: Record<string, Operation> = {
  remove: {
    operands: ['GAME', 'DAY', 'NAME'],
    run: async (database, ...call) =>
      `Removed ${entries(await removeEntry(database, await targetOf(...call)))}.`,
  },
  restore: {
    operands: ['GAME', 'DAY', 'NAME'],
    run: async (database, ...call) =>
      `Restored ${entries(await restoreEntry(database, await targetOf(...call)))}.`,
  },
  ban: {
    operands: ['NAME'],
    run: async (database, [name]) =>
      `Banned "${name}", and removed ${entries(await banName(database, name))}.`,
  },
  unban: {
    operands: ['NAME'],
    run: async (database, [name]) =>
      `"${name}" may be used again. Restored ${entries(await unbanName(database, name))}.`,
  },
  block: {
    operands: ['WORD'],
    run: (database, [word]) =>
      listWord(database, word, false).then(() => `No new name may contain "${word}".`),
  },
  allow: {
    operands: ['WORD'],
    run: (database, [word]) =>
      listWord(database, word, true).then(() => `A name may have the word "${word}".`),
  },
  unlist: {
    operands: ['WORD'],
    run: (database, [word]) => unlistWord(database, word).then(() => `"${word}" is off the lists.`),
  },
  words: {
    operands: [],
    async run(database) {
      const lines = (await listedWords(database)).map(
        ({ word, isAllowed }) => `${isAllowed ? 'allowed' : 'blocked'} ${word}`,
      );
      return lines.join('\n') || 'No word is listed.';
    },
  },
  backup: { operands: ['FILE'], run: backUp },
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
  const database = await openDatabase(settings, undefined, LIMITS.upkeepMs);
  return work(database).finally(() => database.destroy());
}

import { existsSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sql } from 'kysely';
import { boardNamed, isDay, type Deed } from 'parlour-elements/referee';
import { playerMeant } from '../boards/moderation.js';
import { openDatabase } from '../database/open.js';
import type { Database } from '../database/schema.js';
import { SQLITE_FILE } from '../database/sqlite.js';
import { listedWords } from '../players/word-lists.js';
import { settingsFrom, type ServerOptions } from '../settings.js';
import { LIMITS } from '../limits.js';
import { carryOut } from '../desk/deeds.js';
import { COMMAND_LINE } from '../desk/log.js';
import { loadGames } from '../rooms/games.js';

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

async function deedOn(
  database: Database,
  type: 'remove' | 'restore',
  [game, day, name]: string[],
  { player, ...more }: Flags,
): Promise<string> {
  if (!isDay(day)) throw new Error(`A day is written like 2027-01-05, not "${day}".`);
  const board = await boardNamed({ game, day, ...more });
  const column = type === 'remove' ? 'worth' : 'former_worth';
  const meant = await playerMeant(database, { board, name, player }, column);
  return act(database, { type, player: meant, of: { ...board, period: 'day' } });
}

async function act(database: Database, deed: Deed): Promise<string> {
  return entries(await carryOut(database, COMMAND_LINE, deed));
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
    run: async (database, ...call) => `Removed ${await deedOn(database, 'remove', ...call)}.`,
  },
  restore: {
    operands: ['GAME', 'DAY', 'NAME'],
    run: async (database, ...call) => `Restored ${await deedOn(database, 'restore', ...call)}.`,
  },
  ban: {
    operands: ['NAME'],
    run: async (database, [name]) =>
      `Banned "${name}", and removed ${await act(database, { type: 'ban', text: name })}.`,
  },
  unban: {
    operands: ['NAME'],
    run: async (database, [name]) =>
      `"${name}" may be used again. Restored ${await act(database, { type: 'unban', text: name })}.`,
  },
  block: {
    operands: ['WORD'],
    run: (database, [word]) =>
      act(database, { type: 'block', text: word }).then(() => `No new name may contain "${word}".`),
  },
  allow: {
    operands: ['WORD'],
    run: (database, [word]) =>
      act(database, { type: 'allow', text: word }).then(
        () => `A name may have the word "${word}".`,
      ),
  },
  unlist: {
    operands: ['WORD'],
    run: (database, [word]) =>
      act(database, { type: 'unlist', text: word }).then(() => `"${word}" is off the lists.`),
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
  await loadGames(settings.games);
  const database = await openDatabase(settings, undefined, LIMITS.upkeepMs);
  return work(database).finally(() => database.destroy());
}

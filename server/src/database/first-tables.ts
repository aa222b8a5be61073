// The tables of version 0.1, which had no prefix.
import { sql, type Kysely } from 'kysely';

const NUMBER = 'double precision';
const TABLES = ['players', 'bans', 'entries', 'tallies', 'progress', 'rooms', 'room_events'];
const KEYS = [
  'players_pkey',
  'bans_pkey',
  'rooms_pkey',
  'entries_key',
  'tallies_key',
  'room_events_key',
];
const MIGRATIONS = '001-boards,002-progress,003-rooms';

async function addBoards({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('parlour_players')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text')
    .addColumn('folded_name', 'text')
    .execute();
  await schema
    .createTable('parlour_bans')
    .addColumn('folded_name', 'text', (column) => column.primaryKey())
    .execute();
  await schema
    .createTable('parlour_entries')
    .addColumn('board', 'text')
    .addColumn('player', 'text')
    .addColumn('worth', NUMBER)
    .addColumn('unit', 'text')
    .addColumn('at', NUMBER, (column) => column.notNull())
    .addPrimaryKeyConstraint('parlour_entries_key', ['player', 'board'])
    .execute();
  await schema
    .createTable('parlour_tallies')
    .addColumn('board', 'text')
    .addColumn('worth', NUMBER)
    .addColumn('count', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('parlour_tallies_key', ['board', 'worth'])
    .execute();
}

async function addProgress({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('parlour_progress')
    .addColumn('player', 'text')
    .addColumn('folder', 'text')
    .addColumn('revision', 'text', (column) => column.notNull())
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('parlour_progress_key', ['player', 'folder'])
    .execute();
}

async function addRooms({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('parlour_rooms')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('opener', 'text', (column) => column.notNull())
    .addColumn('opened_at', NUMBER, (column) => column.notNull())
    .addColumn('visited_at', NUMBER, (column) => column.notNull())
    .execute();
  await schema
    .createTable('parlour_room_events')
    .addColumn('room', 'text')
    .addColumn('number', 'integer')
    .addColumn('body', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('parlour_room_events_key', ['room', 'number'])
    .execute();
}

/** A host's own program may keep its migrations in a table of the same name. */
async function isOfFirstRelease(database: Kysely<unknown>, isPostgres: boolean): Promise<boolean> {
  const table = isPostgres
    ? sql`select 1 where to_regclass('kysely_migration') is not null`
    : sql`select 1 from sqlite_master where name = 'kysely_migration'`;
  if (!(await table.execute(database)).rows.length) return false;
  const { rows } = await sql<{
    name: string;
  }>`select name from kysely_migration order by name`.execute(database);
  return rows.map(({ name }) => name).join() === MIGRATIONS;
}

async function addPrefixes(database: Kysely<unknown>, isPostgres: boolean): Promise<void> {
  const { schema } = database;
  for (const name of TABLES) await schema.alterTable(name).renameTo(`parlour_${name}`).execute();
  for (const name of isPostgres ? KEYS : [])
    await sql`alter index if exists ${sql.id(name)} rename to ${sql.id(`parlour_${name}`)}`.execute(
      database,
    );
  for (const name of ['entries_ranked', 'rooms_opened']) await schema.dropIndex(name).execute();
  for (const name of ['kysely_migration', 'kysely_migration_lock'])
    await schema.dropTable(name).execute();
}

export async function addFirstTables(
  database: Kysely<unknown>,
  isPostgres: boolean,
): Promise<void> {
  if (await isOfFirstRelease(database, isPostgres)) await addPrefixes(database, isPostgres);
  else for (const add of [addBoards, addProgress, addRooms]) await add(database);
  await sql`create index parlour_entries_ranked on parlour_entries (board, worth, at, player)`.execute(
    database,
  );
  await sql`create index parlour_rooms_opened on parlour_rooms (opener, opened_at)`.execute(
    database,
  );
}

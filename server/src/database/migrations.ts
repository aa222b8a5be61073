import type { Kysely, Migration } from 'kysely';
import { carryOverProgress, hideEmailAddresses, listSeatedUsers } from './version-1.js';

const NUMBER = 'double precision';

async function addBoards({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('players')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('name', 'text')
    .addColumn('folded_name', 'text')
    .execute();
  await schema
    .createTable('bans')
    .addColumn('folded_name', 'text', (column) => column.primaryKey())
    .execute();
  await schema
    .createTable('entries')
    .addColumn('board', 'text')
    .addColumn('player', 'text')
    .addColumn('worth', NUMBER)
    .addColumn('unit', 'text')
    .addColumn('at', NUMBER, (column) => column.notNull())
    .addPrimaryKeyConstraint('entries_key', ['player', 'board'])
    .execute();
  await schema
    .createIndex('entries_ranked')
    .on('entries')
    .columns(['board', 'worth', 'at', 'player'])
    .execute();
  await schema
    .createTable('tallies')
    .addColumn('board', 'text')
    .addColumn('worth', NUMBER)
    .addColumn('count', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('tallies_key', ['board', 'worth'])
    .execute();
}

async function addProgress({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('progress')
    .addColumn('player', 'text')
    .addColumn('folder', 'text')
    .addColumn('revision', 'text', (column) => column.notNull())
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('progress_key', ['player', 'folder'])
    .execute();
}

async function addRooms({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rooms')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('opener', 'text', (column) => column.notNull())
    .addColumn('opened_at', NUMBER, (column) => column.notNull())
    .addColumn('visited_at', NUMBER, (column) => column.notNull())
    .execute();
  await schema.createIndex('rooms_opened').on('rooms').columns(['opener', 'opened_at']).execute();
  await schema
    .createTable('room_events')
    .addColumn('room', 'text')
    .addColumn('number', 'integer')
    .addColumn('body', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('room_events_key', ['room', 'number'])
    .execute();
}

async function addItems({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('items')
    .addColumn('player', 'text')
    .addColumn('key', 'text')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('version', 'text', (column) => column.notNull())
    .addColumn('body', 'text')
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('is_file', 'integer', (column) => column.notNull())
    .addColumn('number', NUMBER, (column) => column.notNull())
    .addColumn('at', NUMBER, (column) => column.notNull())
    .addPrimaryKeyConstraint('items_key', ['player', 'key'])
    .execute();
  await schema.createIndex('items_changed').on('items').columns(['player', 'number']).execute();
  await schema.alterTable('players').addColumn('issuer', 'text').execute();
  for (const name of ['turn', 'has_chosen', 'last_item', 'digest', 'bytes', 'file_bytes']) {
    await schema
      .alterTable('players')
      .addColumn(name, NUMBER, (column) => column.notNull().defaultTo(0))
      .execute();
  }
}

async function addHistories(database: Kysely<unknown>): Promise<void> {
  await addItems(database);
  await carryOverProgress(database);
  await database.schema.dropTable('progress').execute();
  await listSeatedUsers(database);
  await hideEmailAddresses(database);
}

/** In SQLite, Kysely leaves it to a migration to be all or nothing. */
function migration(change: (database: Kysely<unknown>) => Promise<void>): Migration {
  return {
    up: (database: Kysely<unknown>) =>
      database.isTransaction ? change(database) : database.transaction().execute(change),
  };
}

/** In the order of their names. A released one is never changed. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-boards': migration(addBoards),
  '002-progress': migration(addProgress),
  '003-rooms': migration(addRooms),
  '004-histories': migration(addHistories),
};

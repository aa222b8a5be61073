import { sql, type Kysely, type Migration } from 'kysely';
import { addFirstTables } from './first-tables.js';
import { carryOverNames, carryOverProgress, carryOverSeats } from './version-1.js';
import { addOwnersTables } from './owners-tables.js';

const NUMBER = 'double precision';

async function addItems({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('parlour_items')
    .addColumn('player', 'text')
    .addColumn('key', 'text')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('version', 'text', (column) => column.notNull())
    .addColumn('body', 'text')
    .addColumn('pieces', 'text')
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('is_file', 'integer', (column) => column.notNull())
    .addColumn('number', NUMBER, (column) => column.notNull())
    .addColumn('at', NUMBER, (column) => column.notNull())
    .addPrimaryKeyConstraint('parlour_items_key', ['player', 'key'])
    .execute();
  await schema
    .createIndex('parlour_items_changed')
    .on('parlour_items')
    .columns(['player', 'number'])
    .execute();
  await schema.alterTable('parlour_players').addColumn('issuer', 'text').execute();
  for (const name of ['turn', 'has_chosen', 'last_item', 'digest', 'bytes', 'file_bytes']) {
    await schema
      .alterTable('parlour_players')
      .addColumn(name, NUMBER, (column) => column.notNull().defaultTo(0))
      .execute();
  }
}

async function addPieces({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('parlour_pieces')
    .addColumn('player', 'text')
    .addColumn('id', 'text')
    .addColumn('position', 'integer')
    .addColumn('key', 'text', (column) => column.notNull())
    .addColumn('bytes', 'integer', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('parlour_pieces_key', ['player', 'id', 'position'])
    .execute();
}

async function addModeration(database: Kysely<unknown>): Promise<void> {
  const { schema } = database;
  await schema.alterTable('parlour_entries').addColumn('former_worth', NUMBER).execute();
  await schema.alterTable('parlour_entries').addColumn('removed_for', 'text').execute();
  await sql`update parlour_entries set removed_for = '' where worth is null`.execute(database);
  await schema
    .createTable('parlour_words')
    .addColumn('folded_word', 'text', (column) => column.primaryKey())
    .addColumn('word', 'text', (column) => column.notNull())
    .addColumn('is_allowed', 'integer', (column) => column.notNull())
    .execute();
  await sql`create index parlour_users_named on parlour_players (folded_name) where substr(id, 1, 1) <> 'g'`.execute(
    database,
  );
}

async function addUpkeep(database: Kysely<unknown>): Promise<void> {
  const { schema } = database;
  await schema
    .alterTable('parlour_rooms')
    .addColumn('overdue', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.alterTable('parlour_room_events').addColumn('player', 'text').execute();
  await sql`create index parlour_seats on parlour_room_events (player) where player is not null`.execute(
    database,
  );
  await sql`create index parlour_claims on parlour_players (issuer) where issuer is not null`.execute(
    database,
  );
  await schema
    .createTable('parlour_probe')
    .addColumn('id', 'integer', (column) => column.primaryKey())
    .addColumn('body', 'text')
    .execute();
}

async function reachVersion2(database: Kysely<unknown>): Promise<void> {
  for (const step of [
    addItems,
    addPieces,
    addModeration,
    addUpkeep,
    carryOverProgress,
    carryOverSeats,
    carryOverNames,
  ])
    await step(database);
  await database.schema.dropTable('parlour_progress').execute();
}

/** In SQLite, Kysely leaves it to a migration to be all or nothing. */
function migration(change: (database: Kysely<unknown>) => Promise<void>): Migration {
  return {
    up: (database: Kysely<unknown>) =>
      database.isTransaction ? change(database) : database.transaction().execute(change),
  };
}

/** In the order of their names. A released one is never changed. */
export function migrationsFor(isPostgres: boolean): Record<string, Migration> {
  return {
    '001': migration((database) => addFirstTables(database, isPostgres)),
    '002': migration(reachVersion2),
    '003': migration(addOwnersTables),
  };
}

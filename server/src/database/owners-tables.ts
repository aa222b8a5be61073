// What version 3 adds: contests, counts of plays, and the desk's log.
import { sql, type Kysely } from 'kysely';

const NUMBER = 'double precision';

async function addContests(database: Kysely<unknown>): Promise<void> {
  const { schema } = database;
  await schema
    .createTable('parlour_contests')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('title', 'text', (column) => column.notNull())
    .addColumn('game', 'text', (column) => column.notNull())
    .addColumn('options', 'text', (column) => column.notNull())
    .addColumn('deal', 'text', (column) => column.notNull())
    .addColumn('opens', NUMBER, (column) => column.notNull())
    .addColumn('closes', NUMBER, (column) => column.notNull())
    .addColumn('guests', 'integer', (column) => column.notNull())
    .addColumn('is_final', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema
    .createTable('parlour_attempts')
    .addColumn('room', 'text', (column) => column.primaryKey())
    .addColumn('board', 'text', (column) => column.notNull())
    .addColumn('player', 'text', (column) => column.notNull())
    .addColumn('worth', NUMBER)
    .addColumn('former_worth', NUMBER)
    .addColumn('removed_for', 'text')
    .addColumn('unit', 'text')
    .addColumn('elapsed', NUMBER)
    .addUniqueConstraint('parlour_attempts_one', ['player', 'board'])
    .execute();
  await sql`create index parlour_attempts_ranked on parlour_attempts (board, worth, elapsed, player)`.execute(
    database,
  );
}

async function addCounts({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('parlour_counts')
    .addColumn('game', 'text')
    .addColumn('day', 'text')
    .addColumn('figure', 'text')
    .addColumn('count', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('parlour_counts_key', ['game', 'day', 'figure'])
    .execute();
  await schema
    .createTable('parlour_batches')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('day', 'text', (column) => column.notNull())
    .execute();
  await schema.createIndex('parlour_batches_old').on('parlour_batches').column('day').execute();
}

async function addDesk({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('parlour_log')
    .addColumn('id', NUMBER, (column) => column.primaryKey())
    .addColumn('at', NUMBER, (column) => column.notNull())
    .addColumn('author', 'text', (column) => column.notNull())
    .addColumn('deed', 'text', (column) => column.notNull())
    .addColumn('player', 'text')
    .execute();
  await schema.alterTable('parlour_players').addColumn('account', 'text').execute();
  await schema.alterTable('parlour_bans').addColumn('name', 'text').execute();
  await schema
    .alterTable('parlour_tallies')
    .addColumn('changes', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}

export async function addOwnersTables(database: Kysely<unknown>): Promise<void> {
  for (const add of [addContests, addCounts, addDesk]) await add(database);
}

import { sql } from 'kysely';
import { ROWS_ON_PAGE, type LogLine } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import type { Identity } from '../players/identity.js';

export const COMMAND_LINE = 'command line';

export function authorOf({ name, account }: Identity): string {
  return name ?? JSON.parse(account!)[1];
}

/** It holds a player's id and not their name, which thus goes when they delete it. */
export async function noteDeed(
  database: Database,
  author: string,
  deed: LogLine['deed'],
): Promise<void> {
  const line = {
    id: sql<number>`(select coalesce(max(id), 0) + 1 from parlour_log)`,
    ...{ at: Date.now(), author, deed: JSON.stringify(deed) },
    player: 'player' in deed ? deed.player : null,
  };
  const adding = database
    .insertInto('parlour_log')
    .values(line)
    .onConflict((conflict) => conflict.doNothing())
    .returning('id');
  // Another process may take the number first.
  while (!(await adding.executeTakeFirst()));
}

/** The latest first. */
export async function readLog(database: Database, before?: number): Promise<LogLine[]> {
  const rows = await database
    .selectFrom('parlour_log as log')
    .leftJoin('parlour_players', 'parlour_players.id', 'player')
    .select(['log.id', 'at', 'author', 'deed', 'name'])
    .$if(!!before, (query) => query.where('log.id', '<', before!))
    .orderBy('log.id', 'desc')
    .limit(ROWS_ON_PAGE)
    .execute();
  return rows.map(({ id, at, author, deed, name }) => ({
    ...{ id, at, by: author },
    ...{ deed: JSON.parse(deed), name: name ?? undefined },
  }));
}

import type { Selectable, Updateable } from 'kysely';
import { hasLeft } from 'parlour-elements/referee';
import type { Database, Tables } from '../database/schema.js';
import { Refused } from '../refusal.js';

export type Player = Selectable<Tables['parlour_players']>;
type Changes = Updateable<Tables['parlour_players']>;

export function readPlayer(database: Database, id: string): Promise<Player | undefined> {
  return database.selectFrom('parlour_players').selectAll().where('id', '=', id).executeTakeFirst();
}

/** In a transaction, it also makes all others for that player wait. */
export function writePlayer(
  database: Database,
  id: string,
  changes: Changes = {},
): Promise<Player> {
  return database
    .insertInto('parlour_players')
    .values({ ...changes, id })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ ...changes, id }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function refusalOfLeaver(): Refused {
  return new Refused(409, 'left', 'The player has deleted their data. PUT /me joins them again.');
}

/** Like `writePlayer`, for a transaction that would store something of theirs. */
export async function holdMember(
  transaction: Database,
  id: string,
  changes?: Changes,
): Promise<Player> {
  const player = await writePlayer(transaction, id, changes);
  if (!hasLeft(player)) return player;
  throw refusalOfLeaver();
}

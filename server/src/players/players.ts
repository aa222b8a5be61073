import type { Selectable, Updateable } from 'kysely';
import { hasLeft } from 'parlour-elements/referee';
import type { Database, Tables } from '../database/schema.js';
import { Refused } from '../refusal.js';
import type { Identity } from './identity.js';
import { foldName } from './names.js';

export type Player = Selectable<Tables['players']>;
type Changes = Updateable<Tables['players']>;

export function readPlayer(database: Database, id: string): Promise<Player | undefined> {
  return database.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();
}

/** In a transaction, it also makes all others for that player wait. */
export function writePlayer(
  database: Database,
  id: string,
  changes: Changes = {},
): Promise<Player> {
  return database
    .insertInto('players')
    .values({ ...changes, id })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ ...changes, id }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The changes that give a player a name which is allowed. */
export function naming(identity: Identity, name: string): Changes {
  return { name, folded_name: foldName(name), has_chosen: Number(!identity.name) };
}

/** Like `writePlayer`, for a transaction that would store something of theirs. */
export async function holdMember(
  transaction: Database,
  id: string,
  changes?: Changes,
): Promise<Player> {
  const player = await writePlayer(transaction, id, changes);
  if (!hasLeft(player)) return player;
  throw new Refused(409, 'left', 'The player has deleted their data. PUT /me joins them again.');
}

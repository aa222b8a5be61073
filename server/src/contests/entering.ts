import type { Database } from '../database/schema.js';
import { isGuest, type Identity } from '../players/identity.js';
import { allowedName } from '../players/names.js';
import { holdMember } from '../players/players.js';
import { Refused } from '../refusal.js';
import { newId } from '../rooms/room-log.js';
import { ATTEMPT } from './attempts.js';
import { checkOpen, readContest } from './contests.js';

/** The id of the room in which a player has their attempt. */
export async function attemptOf(
  database: Database,
  board: string,
  player: string,
): Promise<string | undefined> {
  const row = await database
    .selectFrom('parlour_attempts')
    .select('room')
    .where(({ and }) => and({ board, player }))
    .executeTakeFirst();
  return row?.room;
}

/** Gives the player's one attempt, which is new the first time. Its clock waits for the wish to start. */
export async function enter(
  database: Database,
  board: string,
  identity: Identity,
  wanted?: string,
): Promise<string> {
  const hasName = wanted !== undefined || identity.name;
  const naming = hasName
    ? await allowedName(database, { identity, wanted })
    : { account: identity.account };
  return database.transaction().execute(async (transaction) => {
    const contest = await readContest(transaction, board, true);
    checkOpen(contest, Date.now());
    if (!contest.guests && isGuest(identity.id))
      throw new Refused(403, 'needs-token', 'This contest is for signed-in players.');
    await holdMember(transaction, identity.id, naming);
    const { room } = await transaction
      .insertInto('parlour_attempts')
      .values({ board, player: identity.id, room: newId(ATTEMPT) })
      .onConflict((conflict) => conflict.columns(['player', 'board']).doUpdateSet({ board }))
      .returning('room')
      .executeTakeFirstOrThrow();
    return room;
  });
}

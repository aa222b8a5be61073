import { sql } from 'kysely';
import { keyOfBoard, type DailyVerdict } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { DAY_MS, LIMITS } from '../limits.js';
import type { Identity } from '../players/identity.js';
import { holdMember, naming } from '../players/players.js';
import { Refused } from '../refusal.js';
import { worthOf } from './worth.js';

async function tally(
  transaction: Database,
  board: string,
  worth: number,
  change: number,
): Promise<void> {
  await transaction
    .insertInto('tallies')
    .values({ board, worth, count: change })
    .onConflict((conflict) =>
      conflict.columns(['board', 'worth']).doUpdateSet({ count: sql`tallies.count + ${change}` }),
    )
    .execute();
}

async function checkQuota(transaction: Database, player: string): Promise<void> {
  const { count } = await transaction
    .selectFrom('entries')
    .select(({ fn }) => fn.countAll().as('count'))
    .where('player', '=', player)
    .where('at', '>', Date.now() - DAY_MS)
    .executeTakeFirstOrThrow();
  if (Number(count) <= LIMITS.entriesADay) return;
  throw new Refused(429, 'too-many', `A player may enter ${LIMITS.entriesADay} games in 24 hours.`);
}

/** Only a player's first entry on a board stands. `rankedAt` is its time, if it has this result. */
export function addEntry(
  database: Database,
  identity: Identity,
  name: string,
  verdict: DailyVerdict,
): Promise<{ isNew: boolean; rankedAt?: number }> {
  const [player, board, worth, at] = [
    identity.id,
    keyOfBoard(verdict.board),
    worthOf(verdict),
    Date.now(),
  ];
  return database.transaction().execute(async (transaction) => {
    await holdMember(transaction, player, naming(identity, name));
    const first = await transaction
      .selectFrom('entries')
      .select(['worth', 'at'])
      .where(({ and }) => and({ player, board }))
      .executeTakeFirst();
    if (first) return { isNew: false, rankedAt: first.worth === worth ? first.at : undefined };
    await transaction
      .insertInto('entries')
      .values({ board, player, worth, unit: verdict.feat?.unit, at })
      .execute();
    await checkQuota(transaction, player);
    await tally(transaction, board, worth, 1);
    return { isNew: true, rankedAt: at };
  });
}

/**
 * Takes a player's entries off one board or all, in a transaction that holds that player. They
 * stay as marks, so that they cannot be sent again. Gives how many there were.
 */
export async function withdrawEntries(
  transaction: Database,
  player: string,
  board?: string,
): Promise<number> {
  // All transactions take the boards in one order, so that no two wait for each other.
  const entries = await transaction
    .selectFrom('entries')
    .select(['board', 'worth'])
    .where(({ and }) => and({ player, board }))
    .where('worth', 'is not', null)
    .orderBy('board')
    .execute();
  for (const entry of entries) await tally(transaction, entry.board, entry.worth!, -1);
  await transaction
    .updateTable('entries')
    .set({ worth: null })
    .where(({ and }) => and({ player, board }))
    .execute();
  return entries.length;
}

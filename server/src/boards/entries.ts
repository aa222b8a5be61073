import { sql } from 'kysely';
import type { BoardName, DailyVerdict } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { DAY_MS, LIMITS } from '../limits.js';
import { writePlayer } from '../players/names.js';
import { Refused } from '../refusal.js';
import { worthOf } from './worth.js';

export function keyOf({ game, day, series, options }: BoardName): string {
  return JSON.stringify([game, day, series, options]);
}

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

/** Gives whether it is the player's first entry on that board. Only that one stands. */
export function addEntry(
  database: Database,
  player: string,
  name: string,
  verdict: DailyVerdict,
): Promise<boolean> {
  const [board, worth] = [keyOf(verdict.board), worthOf(verdict)];
  return database.transaction().execute(async (transaction) => {
    await writePlayer(transaction, player, name);
    const added = await transaction
      .insertInto('entries')
      .values({ board, player, worth, unit: verdict.feat?.unit, at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .returning('board')
      .executeTakeFirst();
    if (!added) return false;
    await checkQuota(transaction, player);
    await tally(transaction, board, worth, 1);
    return true;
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

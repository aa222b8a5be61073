import { keyOfBoard, type BoardName } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { foldName } from '../players/names.js';
import { writePlayer } from '../players/players.js';
import { withdrawEntries } from './entries.js';

async function withdrawByName(database: Database, name: string, board?: string): Promise<number> {
  const players = await database
    .selectFrom('players')
    .select('id')
    .where('folded_name', '=', foldName(name))
    .execute();
  let count = 0;
  for (const { id } of players) {
    count += await database.transaction().execute(async (transaction) => {
      await writePlayer(transaction, id);
      return withdrawEntries(transaction, id, board);
    });
  }
  return count;
}

/** Gives how many entries had that name on the board. */
export function removeEntries(database: Database, board: BoardName, name: string): Promise<number> {
  return withdrawByName(database, name, keyOfBoard(board));
}

/** Refuses the name from now on, and removes its entries from all boards. Gives how many those were. */
export async function banName(database: Database, name: string): Promise<number> {
  await database
    .insertInto('bans')
    .values({ folded_name: foldName(name) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return withdrawByName(database, name);
}

/** Gives whether it was banned. */
export async function allowName(database: Database, name: string): Promise<boolean> {
  const { numDeletedRows } = await database
    .deleteFrom('bans')
    .where('folded_name', '=', foldName(name))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

import type { Pieces } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { holdMember } from '../players/players.js';
import { Refused } from '../refusal.js';

export interface PieceName {
  player: string;
  id: string;
  position: number;
}

/** A device that is told so tries again. */
function refuseAsOvertaken(): never {
  throw new Refused(503, 'overtaken', 'Another device has sent a long text meanwhile.', 5);
}

/** A player has one text on its way at a time, so that what is never claimed takes little room. */
export function storePiece(database: Database, name: PieceName, body: string): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    await holdMember(transaction, name.player);
    await transaction
      .deleteFrom('parlour_pieces')
      .where(({ and }) => and({ player: name.player, key: '' }))
      .where('id', '<>', name.id)
      .execute();
    await transaction
      .insertInto('parlour_pieces')
      .values({ ...name, key: '', bytes: Buffer.byteLength(body), body })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
}

export async function readPiece(database: Database, name: PieceName): Promise<string> {
  const row = await database
    .selectFrom('parlour_pieces')
    .select('body')
    .where(({ and }) => and(name))
    .executeTakeFirst();
  return row?.body ?? refuseAsOvertaken();
}

export async function dropPieces(
  transaction: Database,
  player: string,
  key: string,
): Promise<void> {
  await transaction
    .deleteFrom('parlour_pieces')
    .where(({ and }) => and({ player, key }))
    .execute();
}

/** Gives the pieces to an item, and says how many bytes they have. */
export async function claimPieces(
  transaction: Database,
  player: string,
  key: string,
  { id, count }: Pieces,
): Promise<number> {
  const rows = await transaction
    .updateTable('parlour_pieces')
    .set({ key })
    .where(({ and }) => and({ player, id, key: '' }))
    .where('position', '<', count)
    .returning('bytes')
    .execute();
  if (rows.length < count) refuseAsOvertaken();
  return rows.reduce((sum, { bytes }) => sum + bytes, 0);
}

// Each of these belongs in a transaction that holds the player.
import { sql } from 'kysely';
import type { Database } from '../database/schema.js';
import { LATELY_MS } from '../limits.js';
import { tally } from './tallies.js';

const TABLES = ['parlour_entries', 'parlour_attempts'] as const;

/** A player's entries and attempts, on one board or all. */
export interface Choice {
  player: string;
  board?: string;
}

/** Takes entries off their boards, for a moderator if there is a reason. Gives how many those were. */
export async function withdrawEntries(
  transaction: Database,
  choice: Choice,
  reason: string | null,
): Promise<number> {
  const entries = [];
  for (const table of TABLES) {
    const withdrawn = await transaction
      .updateTable(table)
      .set({ former_worth: sql`worth`, worth: null, removed_for: reason })
      .where(({ and }) => and(choice))
      .where('worth', 'is not', null)
      .returning(['board', 'former_worth as worth'])
      .execute();
    entries.push(...withdrawn);
  }
  await tally(transaction, entries, -1);
  return entries.length;
}

/** Puts back the entries that were taken off for that reason. */
export async function restoreEntries(
  transaction: Database,
  choice: Choice,
  reason: string | null,
  tables: readonly (typeof TABLES)[number][] = TABLES,
): Promise<number> {
  const entries = [];
  for (const table of tables) {
    const restored = await transaction
      .updateTable(table)
      .set({ worth: sql`former_worth`, former_worth: null, removed_for: null })
      .where(({ and }) => and(choice))
      .where('former_worth', 'is not', null)
      .where('removed_for', reason === null ? 'is' : '=', reason)
      .returning(['board', 'worth'])
      .execute();
    entries.push(...restored);
  }
  await tally(transaction, entries, 1);
  return entries.length;
}

/** On each board where the heir has none. Gives how many those were. */
export async function handEntriesOn(
  transaction: Database,
  player: string,
  heir: string,
): Promise<number> {
  const entries = [];
  for (const table of TABLES) {
    const moved = await transaction
      .updateTable(table)
      .set({ player: heir })
      .where('player', '=', player)
      .where(
        'board',
        'not in',
        transaction.selectFrom(table).select('board').where('player', '=', heir),
      )
      .returning(['board', 'worth'])
      .execute();
    entries.push(...moved);
  }
  await tally(transaction, entries, 0);
  return entries.length;
}

/** Where a board is still open, the first result stays out of sight, so that a deletion buys no second attempt. */
export async function forgetEntries(transaction: Database, player: string): Promise<void> {
  await withdrawEntries(transaction, { player }, null);
  await transaction
    .deleteFrom('parlour_entries')
    .where('player', '=', player)
    .where('at', '<', Date.now() - LATELY_MS)
    .execute();
  // The reason for a ban is the name.
  for (const table of TABLES) {
    await transaction
      .updateTable(table)
      .set({ removed_for: '' })
      .where('player', '=', player)
      .where('removed_for', 'is not', null)
      .execute();
  }
}

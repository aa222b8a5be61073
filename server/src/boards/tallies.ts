import { sql } from 'kysely';
import type { Database } from '../database/schema.js';

const ROWS_AT_ONCE = 100;

/** Counts entries in or out, or with 0 only notes a change. All transactions take the rows in one order, so that no two wait for each other. */
export async function tally(
  transaction: Database,
  entries: { board: string; worth: number | null }[],
  change: 1 | 0 | -1,
): Promise<void> {
  const rows = new Map<string, { board: string; worth: number; count: number }>();
  for (const { board, worth } of entries) {
    const key = `${board}${worth}`;
    if (worth !== null)
      rows.set(key, { board, worth, count: (rows.get(key)?.count ?? 0) + change });
  }
  const sorted = [...rows.keys()].sort().map((key) => rows.get(key)!);
  while (sorted.length) {
    await transaction
      .insertInto('parlour_tallies')
      .values(sorted.splice(0, ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict.columns(['board', 'worth']).doUpdateSet({
          count: sql`parlour_tallies.count + excluded.count`,
          changes: sql`parlour_tallies.changes + 1`,
        }),
      )
      .execute();
  }
}

import { sql } from 'kysely';
import {
  addDays,
  dayAt,
  DAYS_TO_COUNT,
  type Count,
  type CountBatch,
} from 'parlour-elements/referee';
import type { Database, Tables } from '../database/schema.js';

/** Times are summed in steps of this ratio, so a median is right within 2%. */
export const TIME_STEP = 1.04;
export const TIME_FIGURE = 'time-';
const ROWS_AT_ONCE = 200;

type Sum = Tables['parlour_counts'];

/** What a count adds one to. A browser counts players for all games itself, since it alone knows who is the same. */
function figuresOf({ kind, day, game, seconds }: Count): Omit<Sum, 'count'>[] {
  const step =
    seconds !== undefined && Math.round(Math.log(Math.max(1, seconds)) / Math.log(TIME_STEP));
  const figures = kind === 'finish' && step !== false ? [kind, TIME_FIGURE + step] : [kind];
  const games = kind === 'start' || kind === 'finish' ? new Set([game, '']) : [game];
  return [...games].flatMap((name) => figures.map((figure) => ({ game: name, day, figure })));
}

/** In one order for all, so that no two transactions wait for each other. */
function sumsOf(counts: Count[]): Sum[] {
  const sums = new Map<string, Sum>();
  for (const figure of counts.flatMap(figuresOf)) {
    const key = JSON.stringify(figure);
    sums.set(key, { ...figure, count: (sums.get(key)?.count ?? 0) + 1 });
  }
  return [...sums.keys()].sort().map((key) => sums.get(key)!);
}

async function addSums(transaction: Database, sums: Sum[]): Promise<void> {
  while (sums.length) {
    await transaction
      .insertInto('parlour_counts')
      .values(sums.splice(0, ROWS_AT_ONCE))
      .onConflict((conflict) =>
        conflict
          .columns(['game', 'day', 'figure'])
          .doUpdateSet({ count: sql`parlour_counts.count + excluded.count` }),
      )
      .execute();
  }
}

/** Adds the batches that have not come before. Of each, only its random id is kept, until its counts are too old to be taken. */
export async function addCounts(database: Database, batches: CountBatch[]): Promise<void> {
  const today = dayAt(Date.now(), 'UTC');
  const [first, last] = [addDays(today, -DAYS_TO_COUNT), addDays(today, 1)];
  const receipts = batches
    .map(({ id }) => ({ id, day: last }))
    .sort((one, other) => (one.id < other.id ? -1 : 1));
  await database.transaction().execute(async (transaction) => {
    const added = await transaction
      .insertInto('parlour_batches')
      .values(receipts)
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .execute();
    const unseen = new Set(added.map(({ id }) => id));
    const counts = batches.flatMap((batch) => (unseen.delete(batch.id) ? batch.counts : []));
    await addSums(transaction, sumsOf(counts.filter(({ day }) => day >= first && day <= last)));
    await transaction.deleteFrom('parlour_batches').where('day', '<', first).execute();
  });
}

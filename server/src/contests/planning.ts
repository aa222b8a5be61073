// What the owner does with contests.
import {
  canonical,
  manifestNamed,
  optionsOfQuery,
  type ContestPlan,
  type Deal,
} from 'parlour-elements/referee';
import { z } from 'zod';
import { NO_CONTROLS } from '../boards/judge.js';
import type { Database } from '../database/schema.js';
import { LIMITS } from '../limits.js';
import { Refused } from '../refusal.js';
import { roomOptions } from '../rooms/messages.js';
import { findContest, readContest, statusOf, type StoredContest } from './contests.js';

const time = z.iso
  .datetime({
    offset: true,
    local: true,
    error: 'A time is written like 2027-01-05T18:00:00Z.',
  })
  .regex(/(Z|[+-]\d\d:\d\d)$/, 'A time needs its zone, as in 2027-01-05T18:00:00+01:00.');

export const contestPlan: z.ZodType<ContestPlan> = z
  .object({
    title: z
      .string()
      .trim()
      .min(1)
      .max(LIMITS.titleLength)
      .regex(NO_CONTROLS, 'It is one line of text.'),
    game: z.string().max(64),
    options: z.union([roomOptions, z.string().transform(optionsOfQuery)]).default({}),
    opens: time,
    closes: time,
    guests: z.boolean().default(false),
  })
  .refine(
    ({ opens, closes }) => Date.parse(opens) < Date.parse(closes),
    'It must open before it closes.',
  );

type Draft = Omit<StoredContest, 'deal' | 'is_final'>;

function refuseChange(code: string, message: string): never {
  throw new Refused(409, code, message);
}

function isSameGame(one: Draft, other?: Draft): boolean {
  return one.game === other?.game && one.options === other.options;
}

/** Nothing moves into the past, where it would undo results that stand. */
async function changesOf(transaction: Database, old: StoredContest, draft: Draft): Promise<Draft> {
  const now = Date.now();
  if (statusOf(old, now) === 'closed') {
    if (isSameGame(draft, old) && draft.closes <= now) return { ...old, title: draft.title };
    refuseChange('closed', 'The contest has closed, and its seed is public. Make a new one.');
  }
  const entrant = transaction
    .selectFrom('parlour_attempts')
    .select('room')
    .where('board', '=', old.id);
  if (!(await entrant.limit(1).executeTakeFirst())) return draft;
  if (!isSameGame(draft, old))
    refuseChange('entered', 'Somebody has entered, so the game must stay.');
  if (draft.opens > now) refuseChange('entered', 'Somebody has entered, so it must stay open.');
  return { ...draft, closes: Math.max(draft.closes, now) };
}

/** Gives whether it is new. Another game, or other options, get another seed. */
export async function storeContest(
  database: Database,
  id: string,
  plan: ContestPlan,
  deal: () => Promise<Deal>,
): Promise<boolean> {
  const draft = {
    ...{ id, title: plan.title, guests: Number(plan.guests) },
    ...{ game: (await manifestNamed(plan.game)).name, options: canonical(plan.options) },
    ...{ opens: Date.parse(plan.opens), closes: Date.parse(plan.closes) },
  };
  const before = await findContest(database, id);
  const dealt = isSameGame(draft, before) ? before!.deal : JSON.stringify(await deal());
  return database.transaction().execute(async (transaction) => {
    const old = await findContest(transaction, id, true);
    const row = {
      ...(old ? await changesOf(transaction, old, draft) : draft),
      deal: isSameGame(draft, old) ? old!.deal : dealt,
    };
    await transaction
      .insertInto('parlour_contests')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
      .execute();
    return !old;
  });
}

export async function closeContest(database: Database, id: string): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    const [{ opens, closes }, now] = [await readContest(transaction, id, true), Date.now()];
    await transaction
      .updateTable('parlour_contests')
      .set({ opens: Math.min(opens, now - 1), closes: Math.min(closes, now), is_final: 1 })
      .where('id', '=', id)
      .execute();
  });
}

export async function deleteContest(database: Database, id: string): Promise<void> {
  await database.transaction().execute(async (transaction) => {
    const rooms = transaction.selectFrom('parlour_attempts').select('room').where('board', '=', id);
    await transaction.deleteFrom('parlour_contests').where('id', '=', id).execute();
    await transaction.deleteFrom('parlour_room_events').where('room', 'in', rooms).execute();
    for (const table of ['parlour_attempts', 'parlour_tallies'] as const)
      await transaction.deleteFrom(table).where('board', '=', id).execute();
  });
}

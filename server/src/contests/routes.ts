import { Hono, type Context } from 'hono';
import { CONTEST_ID, dayAt, type Board, type ContestDeed } from 'parlour-elements/referee';
import type { GameRecord } from 'parlour-elements/rules';
import { z } from 'zod';
import { readStandings } from '../boards/read-board.js';
import type { Database } from '../database/schema.js';
import { authorOf, noteDeed } from '../desk/log.js';
import type { Env } from '../http/exchange.js';
import { known, owner } from '../players/identity.js';
import { Refused } from '../refusal.js';
import type { Scheduler } from '../work/scheduler.js';
import type { Attempts } from './attempts.js';
import { describe, type Contests, type StoredContest } from './contests.js';
import { attemptOf, enter } from './entering.js';
import { closeContest, contestPlan, deleteContest, storeContest } from './planning.js';

const named = z.object({
  id: z.string().regex(CONTEST_ID, 'An id has up to 64 letters, digits, - and _.'),
});
const entering = z.object({ name: z.string().optional() });

interface Parts {
  database: Database;
  scheduler: Scheduler;
  contests: Contests;
}

function idIn({ req }: Context<Env>): string {
  return named.parse(req.param()).id;
}

async function boardOf(
  database: Database,
  contest: StoredContest,
  player?: string,
): Promise<Board> {
  const name = { game: contest.game, day: dayAt(contest.closes, 'UTC'), series: '', options: '' };
  const [{ id, title }, isFinal] = [contest, !!contest.is_final];
  return {
    ...name,
    contest: { title, isFinal },
    ...(await readStandings(database, id, isFinal, player)),
  };
}

async function recordOf(
  attempts: Attempts,
  contest: StoredContest,
  id: string,
): Promise<GameRecord> {
  if (!contest.is_final) throw new Refused(403, 'not-closed', 'Records open at the close.');
  const { entrant, match } = await attempts.load(id);
  if (entrant.contest === contest.id && match) return match.record;
  throw new Refused(404, 'unknown', 'There is no such attempt.');
}

/** For players. */
export function contestRoutes(
  { database, scheduler, contests }: Parts,
  attempts: Attempts,
): Hono<Env> {
  return new Hono<Env>()
    .get('/contests/:id', async (context) => {
      const [id, { identity, exchange }] = [idIn(context), context.var];
      const contest = await describe(await contests.read(id));
      const attempt = identity && (await attemptOf(database, id, identity.id));
      return exchange.answer({ ...contest, attempt });
    })
    .get('/contests/:id/board', async (context) => {
      const [id, { identity, caller, exchange }] = [idIn(context), context.var];
      const read = async (): Promise<Board> =>
        boardOf(database, await contests.read(id), identity?.id);
      return exchange.answer(await scheduler.light(caller, read));
    })
    .post('/contests/:id/attempt', async (context) => {
      const [id, identity, { exchange }] = [
        idIn(context),
        known(context.var.identity),
        context.var,
      ];
      const { name } = await exchange.json(entering);
      return exchange.answer({ attempt: await enter(database, id, identity, name) });
    })
    .get('/contests/:id/records/:attempt', async (context) => {
      const [contest, { caller, exchange }] = [await contests.read(idIn(context)), context.var];
      const read = (): Promise<GameRecord> =>
        recordOf(attempts, contest, context.req.param('attempt'));
      return exchange.answer(await scheduler.costly(caller, 'record', read));
    });
}

/** For the owner. */
export function planningRoutes({ database, scheduler, contests }: Parts): Hono<Env> {
  async function note(
    context: Context<Env>,
    type: ContestDeed['type'],
    text: string,
  ): Promise<void> {
    contests.changed(idIn(context));
    await noteDeed(database, authorOf(context.var.identity!), { type, text });
  }
  const idForOwner = (context: Context<Env>): string => (
    owner(context.var.identity),
    idIn(context)
  );
  return new Hono<Env>()
    .put('/contests/:id', async (context) => {
      const [id, { caller, exchange }] = [idForOwner(context), context.var];
      const plan = await exchange.json(contestPlan);
      const isNew = await storeContest(database, id, plan, () =>
        scheduler.job(caller, 'deal', () => plan, true),
      );
      await note(context, isNew ? 'make-contest' : 'change-contest', plan.title);
      return exchange.answer(await describe(await contests.read(id)), isNew ? 201 : 200);
    })
    .post('/contests/:id/close', async (context) => {
      await closeContest(database, idForOwner(context));
      const contest = await contests.read(idIn(context));
      await note(context, 'close-contest', contest.title);
      return context.var.exchange.answer(await describe(contest));
    })
    .delete('/contests/:id', async (context) => {
      const { id, title } = await contests.read(idForOwner(context));
      await deleteContest(database, id);
      await note(context, 'delete-contest', title);
      return context.var.exchange.answer({ deleted: true });
    });
}

import { Hono } from 'hono';
import {
  boardNamed,
  isDay,
  PERIODS,
  servedGames,
  type Board,
  type Row,
} from 'parlour-elements/referee';
import { z } from 'zod';
import type { Database } from '../database/schema.js';
import type { Body, Env } from '../http/exchange.js';
import type { Caller } from '../http/gate.js';
import { LIMITS } from '../limits.js';
import { known } from '../players/identity.js';
import { Batches } from '../work/batches.js';
import type { Scheduler } from '../work/scheduler.js';
import type { Calendars } from './calendars.js';
import { addEntries, type Receipt, type Submission } from './entries.js';
import { NO_CONTROLS, type Entry, type Judged, type Judgement } from './judge.js';
import { readBoard } from './read-board.js';
import type { Periods } from './periods.js';

const COMMIT_GAP_MS = 10;

export const boardName = z.object({
  game: z.string().max(64),
  day: z.string().refine(isDay, 'A day is written like 2027-01-05.'),
  series: z
    .string()
    .max(LIMITS.seriesLength)
    .regex(NO_CONTROLS, 'It may have no control characters.')
    .default(''),
  options: z.string().max(LIMITS.optionsLength).default(''),
  period: z.enum(PERIODS).default('day'),
});

interface Parts {
  database: Database;
  scheduler: Scheduler;
  calendars: Calendars;
}

async function judge(
  { scheduler, calendars }: Parts,
  caller: Caller,
  { bytes, read }: Body,
): Promise<Judged> {
  const judgeBy = (row?: Row): Promise<Judgement> => {
    const input = (): Entry => ({ body: new TextDecoder().decode(read()), row });
    return scheduler.job(caller, 'judgeEntry', input, bytes > LIMITS.lightBytes);
  };
  const first = await judgeBy();
  return 'needs' in first ? ((await calendars.judge(first.needs, judgeBy)) as Judged) : first;
}

export function boardRoutes(parts: Parts, periods: Periods): Hono<Env> {
  const { database, scheduler } = parts;
  const entries = new Batches<Submission, Receipt>(
    (all) => addEntries(database, all),
    () => COMMIT_GAP_MS,
  );
  return new Hono<Env>()
    .get('/games', ({ var: { exchange } }) => exchange.answer({ games: servedGames() }))
    .post('/entries', async ({ var: { identity: given, caller, exchange } }) => {
      const identity = known(given);
      const { name, verdict } = await judge(parts, caller, await exchange.body(LIMITS.entryBytes));
      const receipt = await entries.add({ identity, wanted: name, verdict });
      return exchange.answer({ ...receipt, ...verdict.board }, receipt.isNew ? 201 : 200);
    })
    .get('/boards/:game/:day', async ({ req, var: { identity, caller, exchange } }) => {
      const { period, ...wanted } = boardName.parse({ ...req.query(), ...req.param() });
      // Options are checked by making the day's game with them, which may take long.
      const name = await (wanted.options
        ? scheduler.job(caller, 'boardNamed', () => wanted)
        : boardNamed(wanted));
      const read = (): Promise<Board> =>
        period === 'day'
          ? readBoard(database, name, identity?.id)
          : periods.read(name, period, identity?.id);
      const isLight = period === 'day' || periods.isAtHand(name, period);
      return exchange.answer(
        await (isLight ? scheduler.light(caller, read) : scheduler.costly(caller, 'period', read)),
      );
    });
}

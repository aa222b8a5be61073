import { Hono, type Context } from 'hono';
import { sql } from 'kysely';
import {
  CONTEST_ID,
  deskGames,
  isDay,
  PERIODS,
  ROWS_ON_PAGE,
  type Deed,
  type DeskContest,
} from 'parlour-elements/referee';
import { z } from 'zod';
import { NO_CONTROLS } from '../boards/judge.js';
import { daysOf, type Periods } from '../boards/periods.js';
import { boardName } from '../boards/routes.js';
import { describe } from '../contests/contests.js';
import { readFigures } from '../counts/figures.js';
import type { Database } from '../database/schema.js';
import type { Env } from '../http/exchange.js';
import { DAY_MS, LIMITS } from '../limits.js';
import { owner } from '../players/identity.js';
import { figuresCsv, standingsCsv } from './csv.js';
import { carryOut, readWordLists } from './deeds.js';
import { authorOf, readLog } from './log.js';
import { boardsOn, readListing } from './standings.js';

const ALL_ROWS = { search: '', offset: 0, length: 1e9 };

const day = z.string().refine(isDay, 'A day is written like 2027-01-05.');
const text = z.string().max(100).regex(NO_CONTROLS, 'It is one line of text.');
const span = z
  .object({ from: day, to: day, game: text.default('') })
  .refine(({ from, to }) => from <= to, 'The first day must not come after the last.')
  .refine(
    ({ from, to }) =>
      Date.parse(to) - Date.parse(from) < LIMITS.daysOfFigures * DAY_MS && to < '9999',
    `A span may have ${LIMITS.daysOfFigures} days.`,
  );
const listing = z.union([z.object({ contest: z.string().regex(CONTEST_ID) }), boardName]);
const count = z.coerce.number().int().min(0).max(1e9).default(0);
const page = z.object({ search: text.default(''), offset: count });
const deed: z.ZodType<Deed> = z.discriminatedUnion('type', [
  z.object({ type: z.literal(['remove', 'restore']), player: text, of: listing }),
  z.object({ type: z.literal(['ban', 'unban', 'block', 'allow', 'unlist']), text }),
]);

async function listContests(database: Database): Promise<DeskContest[]> {
  const counting = (column: string): ReturnType<typeof sql<number>> =>
    sql`(select count(${sql.ref(column)}) from parlour_attempts where board = parlour_contests.id)`;
  const rows = await database
    .selectFrom('parlour_contests')
    .selectAll()
    .select([counting('room').as('entrants'), counting('elapsed').as('finishers')])
    .orderBy('closes', 'desc')
    .execute();
  const described = rows.map(async (row) => ({
    ...(await describe(row)),
    ...{ entrants: Number(row.entrants), finishers: Number(row.finishers) },
  }));
  return Promise.all(described);
}

function answerCsv(context: Context<Env>, csv: string): Response {
  context.header('Content-Type', 'text/csv; charset=utf-8');
  context.header('Content-Disposition', 'attachment');
  return context.body(csv);
}

/** All of these are the owner's. */
export function deskRoutes(database: Database, periods: Periods): Hono<Env> {
  return new Hono<Env>()
    .use('/desk/*', (context, next) => (owner(context.var.identity), next()))
    .get('/desk/games', async ({ var: { exchange } }) =>
      exchange.answer({ games: await deskGames() }),
    )
    .get('/desk/figures', async ({ req, var: { exchange } }) =>
      exchange.answer(await readFigures(database, span.parse(req.query()))),
    )
    .get('/desk/figures.csv', async (context) => {
      const wanted = span.parse(context.req.query());
      return answerCsv(context, figuresCsv(wanted.game, await readFigures(database, wanted)));
    })
    .get('/desk/boards', async ({ req, var: { exchange } }) => {
      const wanted = z.object({ day, period: z.enum(PERIODS).default('day') }).parse(req.query());
      return exchange.answer({
        boards: await boardsOn(database, daysOf(wanted.day, wanted.period)),
      });
    })
    .get('/desk/standings', async ({ req, var: { exchange } }) => {
      const some = { ...page.parse(req.query()), length: ROWS_ON_PAGE };
      return exchange.answer(
        await readListing(database, periods, listing.parse(req.query()), some),
      );
    })
    .get('/desk/standings.csv', async (context) => {
      const { rows } = await readListing(
        database,
        periods,
        listing.parse(context.req.query()),
        ALL_ROWS,
      );
      return answerCsv(context, standingsCsv(rows));
    })
    .get('/desk/contests', async ({ var: { exchange } }) =>
      exchange.answer({ contests: await listContests(database) }),
    )
    .get('/desk/words', async ({ var: { exchange } }) =>
      exchange.answer(await readWordLists(database)),
    )
    .get('/desk/log', async ({ req, var: { exchange } }) =>
      exchange.answer({ lines: await readLog(database, count.parse(req.query('before'))) }),
    )
    .post('/desk/deeds', async ({ var: { identity, exchange } }) =>
      exchange.answer({
        count: await carryOut(database, authorOf(identity!), await exchange.json(deed)),
      }),
    );
}

import { Hono } from 'hono';
import { boardNamed, isDay } from 'parlour-elements/referee';
import { z } from 'zod';
import type { Database } from '../database/schema.js';
import { limitBody, type Env } from '../http/guards.js';
import { LIMITS } from '../limits.js';
import { known } from '../players/identity.js';
import { allowedName } from '../players/names.js';
import type { Workers } from '../work/workers.js';
import { addEntry } from './entries.js';
import { readBoard } from './read-board.js';

const boardName = z.object({
  game: z.string().max(64),
  day: z.string().refine(isDay, 'A day is written like 2027-01-05.'),
  series: z.string().max(LIMITS.seriesLength).default(''),
  options: z.string().max(LIMITS.optionsLength).default(''),
});

export function boardRoutes(database: Database, judges: Workers): Hono<Env> {
  return new Hono<Env>()
    .post('/entries', limitBody(LIMITS.entryBytes), async (context) => {
      const identity = known(context.var.identity);
      const { name: wanted, verdict } = await judges.run('judgeEntry', await context.req.text());
      const name = await allowedName(database, identity, wanted);
      const entry = await addEntry(database, identity, name, verdict);
      return context.json({ ...entry, ...verdict.board }, entry.isNew ? 201 : 200);
    })
    .get('/boards/:game/:day', async (context) => {
      const wanted = boardName.parse({ ...context.req.query(), ...context.req.param() });
      // Options are checked by making the day's game with them, which may take long.
      const name = await (wanted.options ? judges.run('boardNamed', wanted) : boardNamed(wanted));
      return context.json(await readBoard(database, name, context.var.identity?.id));
    });
}

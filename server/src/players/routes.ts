import { Hono } from 'hono';
import { z } from 'zod';
import type { Database } from '../database/schema.js';
import type { Env } from '../http/exchange.js';
import type { Scheduler } from '../work/scheduler.js';
import type { Seats } from '../rooms/seats.js';
import { guestIdOf, isGuest, known } from './identity.js';
import { absorbGuest, join, leave, meet } from './membership.js';
import { readPersonalData } from './personal-data.js';

const arrival = z.object({ turn: z.int().min(0).max(1e9).default(0), name: z.string().optional() });
const joining = z.object({ name: z.string() });
const paging = z.object({ page: z.coerce.number().int().min(1).max(1e6).default(1) });
const guest = z.object({ secret: z.string(), name: z.string().optional() });

export function playerRoutes(database: Database, seats: Seats, scheduler: Scheduler): Hono<Env> {
  return new Hono<Env>()
    .get('/me', ({ var: { identity, exchange } }) => {
      const { id, name } = known(identity);
      return exchange.answer({ id, name, isGuest: isGuest(id) });
    })
    .get('/me/data', ({ req, var: { identity, caller, exchange } }) => {
      const [{ id }, { page }] = [known(identity), paging.parse(req.query())];
      return scheduler.costly(caller, 'sync', async () =>
        exchange.answer(await readPersonalData(database, id, page)),
      );
    })
    .post('/me', async ({ var: { identity, exchange } }) =>
      exchange.answer(await meet(database, seats, known(identity), await exchange.json(arrival))),
    )
    .put('/me', async ({ var: { identity, exchange } }) =>
      exchange.answer(await join(database, known(identity), (await exchange.json(joining)).name)),
    )
    .delete('/me', async ({ var: { identity, exchange } }) =>
      exchange.answer({ deleted: true, turn: await leave(database, seats, known(identity).id) }),
    )
    .post('/me/guest', async ({ var: { identity, exchange } }) => {
      const heir = known(identity);
      const { secret, name } = await exchange.json(guest);
      const moved = await absorbGuest(database, seats, heir, guestIdOf(secret), name);
      return exchange.answer({ moved });
    });
}

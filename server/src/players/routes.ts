import { Hono } from 'hono';
import { z } from 'zod';
import type { Database } from '../database/schema.js';
import { limitBody, type Env } from '../http/guards.js';
import { LIMITS } from '../limits.js';
import { readJson } from '../refusal.js';
import { guestIdOf, isGuest, known } from './identity.js';
import { absorbGuest, deletePlayer, join, meet } from './membership.js';

const arrival = z.object({ turn: z.int().min(0).max(1e9).default(0), name: z.string().optional() });
const guest = z.object({ secret: z.string(), name: z.string().optional() });

export function playerRoutes(database: Database): Hono<Env> {
  return new Hono<Env>()
    .get('/me', (context) => {
      const { id, name } = known(context.var.identity);
      return context.json({ id, name, isGuest: isGuest(id) });
    })
    .post('/me', limitBody(LIMITS.otherBytes), async (context) => {
      const identity = known(context.var.identity);
      return context.json(
        await meet(database, identity, readJson(await context.req.text(), arrival)),
      );
    })
    .put('/me', limitBody(LIMITS.otherBytes), async (context) => {
      const identity = known(context.var.identity);
      const { name } = readJson(await context.req.text(), z.object({ name: z.string() }));
      return context.json(await join(database, identity, name));
    })
    .delete('/me', async (context) => {
      const { id } = known(context.var.identity);
      const turn = await database
        .transaction()
        .execute((transaction) => deletePlayer(transaction, id));
      return context.json({ deleted: true, turn });
    })
    .post('/me/guest', limitBody(LIMITS.otherBytes), async (context) => {
      const identity = known(context.var.identity);
      const { secret, name } = readJson(await context.req.text(), guest);
      return context.json({
        moved: await absorbGuest(database, identity, guestIdOf(secret), name),
      });
    });
}

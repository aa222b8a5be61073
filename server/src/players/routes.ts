import { Hono } from 'hono';
import { z } from 'zod';
import { withdrawEntries } from '../boards/entries.js';
import type { Database } from '../database/schema.js';
import { limitBody, type Env } from '../http/guards.js';
import { LIMITS } from '../limits.js';
import { readJson } from '../refusal.js';
import { isGuest, known } from './identity.js';
import { allowedName, writePlayer } from './names.js';

async function deletePlayer(transaction: Database, id: string): Promise<void> {
  await writePlayer(transaction, id);
  await withdrawEntries(transaction, id);
  await transaction.deleteFrom('entries').where('player', '=', id).execute();
  await transaction.deleteFrom('progress').where('player', '=', id).execute();
  await transaction.deleteFrom('players').where('id', '=', id).execute();
}

export function playerRoutes(database: Database): Hono<Env> {
  return new Hono<Env>()
    .get('/me', (context) => {
      const { id, name } = known(context.var.identity);
      return context.json({ id, name, isGuest: isGuest(id) });
    })
    .put('/me', limitBody(LIMITS.otherBytes), async (context) => {
      const identity = known(context.var.identity);
      const body = readJson(await context.req.text(), z.object({ name: z.string() }));
      const name = await allowedName(database, identity, body.name);
      await writePlayer(database, identity.id, name);
      return context.json({ name });
    })
    .delete('/me', async (context) => {
      const { id } = known(context.var.identity);
      await database.transaction().execute((transaction) => deletePlayer(transaction, id));
      return context.json({ deleted: true });
    });
}

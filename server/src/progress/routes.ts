import { Hono } from 'hono';
import type { Database } from '../database/schema.js';
import { limitBody, type Env } from '../http/guards.js';
import { LIMITS } from '../limits.js';
import { isGuest, known } from '../players/identity.js';
import { holdMember } from '../players/players.js';
import { Refused } from '../refusal.js';
import type { Workers } from '../work/workers.js';
import { newsFor } from './news.js';
import { storeItems } from './store.js';

/** A device sends the items that it has changed, and gets those that others have. */
export function progressRoutes(database: Database, workers: Workers): Hono<Env> {
  return new Hono<Env>().post('/sync', limitBody(LIMITS.syncBytes), async (context) => {
    const { id } = known(context.var.identity);
    if (isGuest(id))
      throw new Refused(403, 'needs-token', 'Only a player with a token has progress here.');
    const request = await workers.run('readChanges', {
      body: new Uint8Array(await context.req.arrayBuffer()),
      isPacked: context.req.header('content-type') === 'application/gzip',
    });
    const answer = await database.transaction().execute(async (transaction) => {
      const player = await storeItems(
        transaction,
        await holdMember(transaction, id),
        request.items,
      );
      return newsFor(transaction, player, request);
    });
    return context.json(answer);
  });
}

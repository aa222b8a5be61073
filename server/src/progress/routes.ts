import { Hono } from 'hono';
import type { SyncAnswer, SyncRequest } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import type { Env } from '../http/exchange.js';
import { LIMITS } from '../limits.js';
import { isGuest, known } from '../players/identity.js';
import { holdMember } from '../players/players.js';
import { Refused, tooLarge } from '../refusal.js';
import type { Scheduler } from '../work/scheduler.js';
import { newsFor } from './news.js';
import { readChanges } from './request.js';
import { keyOf, storeItems } from './store.js';

const MOST_LIGHT_BASES = 10;

/** Whether it needs little of what is stored: as the base of its items, or as news. */
async function isLight(
  database: Database,
  player: string,
  { since, items }: SyncRequest,
): Promise<boolean> {
  if (items.filter(({ base }) => base).length > MOST_LIGHT_BASES) return false;
  const { bytes } = await database
    .selectFrom('parlour_items')
    .select(({ fn }) => fn.sum('bytes').as('bytes'))
    .where('player', '=', player)
    .where((item) =>
      item.or([
        item('number', '>', since),
        ...items.flatMap(({ base }) => (base ? item('key', '=', keyOf(base)) : [])),
      ]),
    )
    .executeTakeFirstOrThrow();
  return Number(bytes) <= LIMITS.lightBytes;
}

function synchronise(database: Database, id: string, request: SyncRequest): Promise<SyncAnswer> {
  return database.transaction().execute(async (transaction) => {
    const player = await storeItems(transaction, await holdMember(transaction, id), request.items);
    return newsFor(transaction, player, request);
  });
}

/** A device sends the items that it has changed, and gets those that others have. */
export function progressRoutes(database: Database, scheduler: Scheduler): Hono<Env> {
  return new Hono<Env>().post('/sync', async ({ req, var: { identity, caller, exchange } }) => {
    const { id } = known(identity);
    if (isGuest(id))
      throw new Refused(403, 'needs-token', 'Only a player with a token has progress here.');
    const body = await exchange.body(LIMITS.syncBytes);
    const isPacked = req.header('content-type') === 'application/gzip';
    const answer = await scheduler.light(caller, async () => {
      const request = readChanges(body, isPacked, LIMITS.lightBytes);
      return (
        request && (await isLight(database, id, request)) && synchronise(database, id, request)
      );
    });
    if (answer) return exchange.answer(answer);
    return scheduler.costly(caller, 'sync', async () => {
      const request = readChanges(body, isPacked, LIMITS.syncBytes);
      if (!request) throw tooLarge(LIMITS.syncBytes, ', also unpacked');
      exchange.end();
      return exchange.answer(await synchronise(database, id, request));
    });
  });
}

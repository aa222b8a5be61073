import { Hono, type Context } from 'hono';
import type { SyncAnswer, SyncRequest } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import type { Env } from '../http/exchange.js';
import { LIMITS } from '../limits.js';
import { isGuest, known } from '../players/identity.js';
import { holdMember } from '../players/players.js';
import { Refused, tooLarge } from '../refusal.js';
import type { Scheduler } from '../work/scheduler.js';
import { newsFor } from './news.js';
import { changes, piece, pieceName, readPacked } from './request.js';
import { keyOf, storeItems } from './store.js';
import { readPiece, storePiece, type PieceName } from './pieces.js';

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

function userOf(context: Context<Env>): string {
  const { id } = known(context.var.identity);
  if (!isGuest(id)) return id;
  throw new Refused(403, 'needs-token', 'Only a player with a token has progress here.');
}

function pieceNamedIn(context: Context<Env>): PieceName {
  return { player: userOf(context), ...pieceName.parse(context.req.param()) };
}

function refuseAsTooLarge(): never {
  throw tooLarge(LIMITS.syncBytes, ', also unpacked');
}

/** A device sends the items that it has changed, and gets those that others have. */
export function progressRoutes(database: Database, scheduler: Scheduler): Hono<Env> {
  return new Hono<Env>()
    .post('/sync', async (context) => {
      const [id, { caller, exchange }] = [userOf(context), context.var];
      const body = await exchange.body(LIMITS.syncBytes);
      const answer = await scheduler.light(caller, async () => {
        const request = readPacked(context, body, changes, LIMITS.lightBytes);
        return (
          request && (await isLight(database, id, request)) && synchronise(database, id, request)
        );
      });
      if (answer) return exchange.answer(answer);
      return scheduler.costly(caller, 'sync', async () => {
        const request = readPacked(context, body, changes, LIMITS.syncBytes) ?? refuseAsTooLarge();
        return exchange.answer(await synchronise(database, id, request));
      });
    })
    .put('/pieces/:id/:position', async (context) => {
      const [name, { caller, exchange }] = [pieceNamedIn(context), context.var];
      const body = await exchange.body(LIMITS.syncBytes);
      await scheduler.costly(caller, 'sync', async () => {
        const { text } = readPacked(context, body, piece, LIMITS.syncBytes) ?? refuseAsTooLarge();
        await storePiece(database, name, text);
      });
      return exchange.answer({ stored: true });
    })
    .post('/pieces/:id/:position', (context) => {
      const [name, { caller, exchange }] = [pieceNamedIn(context), context.var];
      return scheduler.costly(caller, 'sync', async () =>
        exchange.answer({ text: await readPiece(database, name) }),
      );
    });
}

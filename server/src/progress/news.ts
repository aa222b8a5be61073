import { ITEMS_AT_ONCE, type SyncAnswer, type SyncRequest } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { LIMITS } from '../limits.js';
import type { Player } from '../players/players.js';

/** An answer has no more than this, or else one item. */
const BYTES_AT_ONCE = 2_000_000;

/** The number of the last item that fits into an answer. */
async function endOfPage(transaction: Database, player: Player, since: number): Promise<number> {
  const rows = await transaction
    .selectFrom('parlour_items')
    .select(['number', 'bytes'])
    .where('player', '=', player.id)
    .where('number', '>', since)
    .orderBy('number')
    .limit(ITEMS_AT_ONCE)
    .execute();
  let total = 0;
  const page = rows.filter(({ bytes }, index) => (total += bytes) <= BYTES_AT_ONCE || !index);
  return page.at(-1)?.number ?? player.last_item;
}

/** The items that have changed since a device last asked, but for those that it has just sent. */
export async function newsFor(
  transaction: Database,
  player: Player,
  { since, items }: SyncRequest,
): Promise<SyncAnswer> {
  const cursor = await endOfPage(transaction, player, since);
  const rows = await transaction
    .selectFrom('parlour_items')
    .select(['name', 'version', 'body', 'pieces', 'at'])
    .where('player', '=', player.id)
    .where('number', '>', since)
    .where('number', '<=', cursor)
    .execute();
  const sent = new Map(items.map(({ name, version }) => [name, JSON.stringify(version)]));
  const news = rows.filter(({ name, version }) => sent.get(name) !== version);
  return {
    items: news.map(({ name, version, body, pieces, at }) => ({
      name,
      version: JSON.parse(version),
      text: body ?? undefined,
      pieces: JSON.parse(pieces ?? 'null') ?? undefined,
      age: Date.now() - at,
    })),
    cursor,
    hasMore: cursor < player.last_item,
    digest: player.digest,
    fileRoom: LIMITS.fileBytes - player.file_bytes,
  };
}

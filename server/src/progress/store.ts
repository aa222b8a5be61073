import { createHash } from 'node:crypto';
import { bytesOfItem, digestAfter, isNewer, type SentItem } from 'parlour-elements/referee';
import type { Database, Tables } from '../database/schema.js';
import { LIMITS } from '../limits.js';
import { writePlayer, type Player } from '../players/players.js';
import { Refused } from '../refusal.js';
import { claimPieces, dropPieces } from './pieces.js';

type Row = Tables['parlour_items'];
type Head = Pick<Row, 'name' | 'version' | 'bytes' | 'is_file' | 'pieces'>;

const CHANGING = ['version', 'body', 'pieces', 'bytes', 'is_file', 'number', 'at'] as const;

export function keyOf({ name }: { name: string }): string {
  return createHash('sha256').update(name).digest('base64url');
}

async function headsOf(
  transaction: Database,
  player: string,
  items: SentItem[],
): Promise<Map<string, Head>> {
  const heads = await transaction
    .selectFrom('parlour_items')
    .select(['name', 'version', 'bytes', 'is_file', 'pieces'])
    .where('player', '=', player)
    .where('key', 'in', items.map(keyOf))
    .execute();
  return new Map(heads.map((head) => [head.name, head]));
}

async function wholeTextOf(
  transaction: Database,
  player: string,
  { text, base }: SentItem,
): Promise<string | undefined> {
  if (!base || text === undefined) return text;
  const row = await transaction
    .selectFrom('parlour_items')
    .select('body')
    .where(({ and }) => and({ player, key: keyOf(base), version: JSON.stringify(base.version) }))
    .executeTakeFirst();
  if (!row?.body)
    throw new Refused(409, 'no-base', 'The server lacks the start of a text. Send it whole.');
  return row.body.slice(0, base.length) + text;
}

async function rowOf(
  transaction: Database,
  player: string,
  item: SentItem,
  number: number,
): Promise<Row> {
  const [{ name, version, isFile, pieces }, key] = [item, keyOf(item)];
  const text = await wholeTextOf(transaction, player, item);
  const inPieces = pieces ? await claimPieces(transaction, player, key, pieces) : 0;
  return {
    ...{ player, key, name, version: JSON.stringify(version), number, at: Date.now() },
    ...{ body: text ?? null, pieces: pieces ? JSON.stringify(pieces) : null },
    ...{ bytes: bytesOfItem(name, text) + inPieces, is_file: Number(!!isFile) },
  };
}

/** Counts a row in the player's sums, in place of the one before it. */
function count(player: Player, row: Row, replaced?: Head): void {
  const from = replaced && JSON.parse(replaced.version);
  player.digest = digestAfter(player.digest, row.name, from, JSON.parse(row.version));
  player[row.is_file ? 'file_bytes' : 'bytes'] += row.bytes;
  if (replaced) player[replaced.is_file ? 'file_bytes' : 'bytes'] -= replaced.bytes;
}

/** What makes an account smaller is always taken. */
function checkQuotas(before: Player, after: Player): void {
  const quotas = [
    ['bytes', LIMITS.progressBytes, 'progress'],
    ['file_bytes', LIMITS.fileBytes, 'files'],
  ] as const;
  for (const [sum, most, what] of quotas) {
    if (after[sum] > Math.max(most, before[sum]))
      throw new Refused(413, `full-of-${what}`, `A player may store ${most / 1e6} MB of ${what}.`);
  }
}

/** Stores the items that are newer than those here: all of them or none. Gives the player as they are then. */
export async function storeItems(
  transaction: Database,
  before: Player,
  items: SentItem[],
): Promise<Player> {
  if (!items.length) return before;
  const [player, rows] = [{ ...before }, [] as Row[]];
  const heads = await headsOf(transaction, player.id, items);
  for (const item of items) {
    const head = heads.get(item.name);
    if (!isNewer(item.version, JSON.parse(head?.version ?? '[]'))) continue;
    if (head?.pieces) await dropPieces(transaction, player.id, keyOf(item));
    rows.push(await rowOf(transaction, player.id, item, ++player.last_item));
    count(player, rows.at(-1)!, head);
  }
  if (!rows.length) return before;
  checkQuotas(before, player);
  await transaction
    .insertInto('parlour_items')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['player', 'key'])
        .doUpdateSet(({ ref }) =>
          Object.fromEntries(CHANGING.map((column) => [column, ref(`excluded.${column}`)])),
        ),
    )
    .execute();
  return writePlayer(transaction, player.id, player);
}

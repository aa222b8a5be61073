import { createHash } from 'node:crypto';
import { bytesOfItem, digestAfter, isNewer, type SentItem } from 'parlour-elements/referee';
import type { Database, Tables } from '../database/schema.js';
import { LIMITS } from '../limits.js';
import { writePlayer, type Player } from '../players/players.js';
import { Refused } from '../refusal.js';

type Row = Tables['parlour_items'];
type Head = Pick<Row, 'name' | 'version' | 'bytes' | 'is_file'>;

const CHANGING = ['version', 'body', 'bytes', 'is_file', 'number', 'at'] as const;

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
    .select(['name', 'version', 'bytes', 'is_file'])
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
    const { name, version, isFile } = item;
    if (!isNewer(version, JSON.parse(heads.get(name)?.version ?? '[]'))) continue;
    const text = await wholeTextOf(transaction, player.id, item);
    rows.push({
      ...{ player: player.id, key: keyOf(item), name, version: JSON.stringify(version) },
      ...{ body: text ?? null, bytes: bytesOfItem(name, text), is_file: Number(!!isFile) },
      ...{ number: ++player.last_item, at: Date.now() },
    });
    count(player, rows.at(-1)!, heads.get(name));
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

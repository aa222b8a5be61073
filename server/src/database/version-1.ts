// What the database of version 0.1 held.
import { createHash } from 'node:crypto';
import { sql, type Kysely } from 'kysely';
import { digestAfter, RELEASED_GROUP } from 'parlour-elements/referee';

/** Each game's export becomes one item, which the first device to get it cuts into small ones. */
export async function carryOverProgress(database: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{
    player: string;
    folder: string;
  }>`select player, folder from progress`.execute(database);
  const states = new Map<string, { count: number; digest: number }>();
  for (const { player, folder } of rows) {
    const name = JSON.stringify([folder + RELEASED_GROUP, '']);
    const key = createHash('sha256').update(name).digest('base64url');
    const { count = 0, digest = 0 } = states.get(player) ?? {};
    states.set(player, { count: count + 1, digest: digestAfter(digest, name, undefined, [0]) });
    await sql`insert into items (player, key, name, version, body, bytes, is_file, number, at)
      select player, ${key}, ${name}, '[0]', body, bytes, 0, ${sql.lit(count + 1)}, 0
      from progress where player = ${player} and folder = ${folder}`.execute(database);
  }
  for (const [player, { count, digest }] of states) {
    await sql`update players set last_item = ${count}, digest = ${digest},
      bytes = (select sum(bytes) from items where player = ${player}) where id = ${player}`.execute(
      database,
    );
  }
}

/** A user keeps their id only if it is listed, and one who had no more than a seat was not. */
export async function listSeatedUsers(database: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{
    body: string;
  }>`select body from room_events where body like '%"player":"u%'`.execute(database);
  for (const id of new Set(rows.flatMap(({ body }) => JSON.parse(body).player ?? [])))
    await sql`insert into players (id) values (${id}) on conflict do nothing`.execute(database);
}

/** The plugin put a user's display name into each token, and that is at first their login. */
export async function hideEmailAddresses(database: Kysely<unknown>): Promise<void> {
  await sql`update players set name = null, folded_name = null
    where id like 'u%' and name like '_%@_%'`.execute(database);
}

// What the database of version 0.1 held.
import { createHash } from 'node:crypto';
import { sql, type Kysely } from 'kysely';
import { digestAfter, RELEASED_GROUP } from 'parlour-elements/referee';
import { foldName } from '../players/fold-name.js';

/** Each game's export becomes one item, which the first device to get it cuts into small ones. */
export async function carryOverProgress(database: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{
    player: string;
    folder: string;
  }>`select player, folder from parlour_progress`.execute(database);
  const states = new Map<string, { count: number; digest: number }>();
  for (const { player, folder } of rows) {
    const name = JSON.stringify([folder + RELEASED_GROUP, '']);
    const key = createHash('sha256').update(name).digest('base64url');
    const { count = 0, digest = 0 } = states.get(player) ?? {};
    states.set(player, { count: count + 1, digest: digestAfter(digest, name, undefined, [0]) });
    await sql`insert into parlour_items (player, key, name, version, body, bytes, is_file, number, at)
      select player, ${key}, ${name}, '[0]', body, bytes, 0, ${sql.lit(count + 1)}, 0
      from parlour_progress where player = ${player} and folder = ${folder}`.execute(database);
  }
  for (const [player, { count, digest }] of states) {
    await sql`update parlour_players set last_item = ${count}, digest = ${digest},
      bytes = (select sum(bytes) from parlour_items where player = ${player}) where id = ${player}`.execute(
      database,
    );
  }
}

/** A user keeps their id only if it is listed, and one who had no more than a seat was not. */
export async function carryOverSeats(database: Kysely<unknown>): Promise<void> {
  const { rows } = await sql<{
    room: string;
    number: number;
    body: string;
  }>`select room, number, body
    from parlour_room_events where body like '%"player":"%'`.execute(database);
  for (const { room, number, body } of rows) {
    const { player } = JSON.parse(body) as { player?: string };
    if (!player) continue;
    await sql`update parlour_room_events set player = ${player} where room = ${room} and number = ${number}`.execute(
      database,
    );
    await sql`insert into parlour_players (id) values (${player}) on conflict do nothing`.execute(
      database,
    );
  }
}

/**
 * Names were folded without regard to look-alikes. The plugin put a user's display name into each
 * token, and that is at first their login, which may be an email address.
 */
export async function carryOverNames(database: Kysely<unknown>): Promise<void> {
  await sql`update parlour_players set name = null, folded_name = null
    where id like 'u%' and name like '_%@_%'`.execute(database);
  const players = await sql<{
    id: string;
    name: string;
  }>`select id, name from parlour_players where name is not null`.execute(database);
  for (const { id, name } of players.rows)
    await sql`update parlour_players set folded_name = ${foldName(name)} where id = ${id}`.execute(
      database,
    );
  const bans = await sql<{
    folded_name: string;
  }>`delete from parlour_bans returning folded_name`.execute(database);
  for (const name of new Set(bans.rows.map(({ folded_name }) => foldName(folded_name))))
    await sql`insert into parlour_bans values (${name})`.execute(database);
}

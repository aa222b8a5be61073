// Whole boards as the owner sees them: with the entries that were taken off, and who the players are on the site.
import { sql, type RawBuilder } from 'kysely';
import type {
  BoardName,
  DeskRow,
  Listing,
  Period,
  Standings,
  Unit,
} from 'parlour-elements/referee';
import { ABSENT } from '../boards/period-table.js';
import { Order, type Periods } from '../boards/periods.js';
import { featOf, isLost, UNSOLVED } from '../boards/worth.js';
import type { Database } from '../database/schema.js';
import { foldName } from '../players/fold-name.js';
import { isGuest } from '../players/identity.js';
import { boardsIn } from './deeds.js';

const IDS_AT_ONCE = 5000;

/** Some of the rows whose name contains `search`. */
export interface Page {
  search: string;
  offset: number;
  length: number;
}

interface Person {
  player: string;
  name: string | null;
  account: string | null;
  removed_for?: string | null;
}

interface Ranked extends Person {
  worth: number;
  unit: Unit | null;
  place: number;
  total: number;
  elapsed?: number;
  room?: string;
}

function personOf({ player, name, account, removed_for }: Person): Omit<DeskRow, 'isLost'> {
  const [site, siteId] = JSON.parse(account ?? '[]');
  const isRemoved = typeof removed_for === 'string';
  return {
    ...{ player, name: name ?? '', site, siteId, isGuest: isGuest(player) },
    removal: isRemoved ? { bannedName: removed_for || undefined } : undefined,
  };
}

function hasName(search: string): RawBuilder<boolean> {
  const part = search.trim() && foldName(search).replace(/[%_\\]/g, '');
  return part ? sql`folded_name like ${`%${part}%`}` : sql`1 = 1`;
}

/** An entry that was taken off keeps its line, so that Undo is where Remove was. */
async function readOneBoard(database: Database, listing: Listing, page: Page): Promise<Standings> {
  const [table, time, own, tie] =
    'contest' in listing
      ? [
          sql`parlour_attempts`,
          sql`elapsed`,
          sql`elapsed, room,`,
          sql`, case when worth < ${UNSOLVED} then elapsed end`,
        ]
      : [sql`parlour_entries`, sql`at`, sql``, sql``];
  const { rows } = await sql<Ranked>`
    select player, name, account, removed_for, result as worth, unit, ${own} place, count(*) over () as total
    from (
      select *, coalesce(worth, former_worth) as result,
        rank() over (partition by worth is null order by worth ${tie}) as place
      from ${table} where board = ${boardsIn(listing)[0]}
        and (worth is not null or (removed_for is not null and former_worth is not null))
    ) as ranked join parlour_players on id = player
    where ${hasName(page.search)}
    order by result, ${time}, player limit ${page.length} offset ${page.offset}`.execute(database);
  const rowOf = (row: Ranked): DeskRow => ({
    ...personOf(row),
    place: row.removed_for === null ? Number(row.place) : undefined,
    ...{ isLost: isLost(row.worth), feat: featOf(row.worth, row.unit) },
    ...{ elapsed: row.elapsed, attempt: row.room },
  });
  return { total: Number(rows[0]?.total ?? 0), rows: rows.map(rowOf) };
}

async function readPeople(database: Database, ids: string[]): Promise<Map<string, Person>> {
  const people = new Map<string, Person>();
  for (let start = 0; start < ids.length; start += IDS_AT_ONCE) {
    const some = await database
      .selectFrom('parlour_players')
      .select(['id as player', 'name', 'account'])
      .where('id', 'in', ids.slice(start, start + IDS_AT_ONCE))
      .execute();
    for (const person of some) people.set(person.player, person);
  }
  return people;
}

async function idsNamed(database: Database, search: string): Promise<Set<string> | undefined> {
  if (!search.trim()) return undefined;
  const rows = await database
    .selectFrom('parlour_players')
    .select('id')
    .where(hasName(search))
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** Those who have no entry left come last. */
async function readPeriod(
  database: Database,
  periods: Periods,
  listing: BoardName & { period: Period },
  { search, offset, length }: Page,
): Promise<Standings> {
  const [table, named] = [
    await periods.tableOf(listing, listing.period),
    await idsNamed(database, search),
  ];
  const order = new Order(table);
  const places = new Map(order.levels.map(({ value }) => [value, order.placeOf(value)]));
  const ranked = [...order.points.keys()]
    .filter((index) => order.points[index] > ABSENT)
    .sort(order.compare)
    .map((index) => ({ player: order.players[index], value: order.points[index] }));
  const removed = await database
    .selectFrom('parlour_entries')
    .select(['player', ({ fn }) => fn.max('removed_for').as('removed_for')])
    .where('board', 'in', boardsIn(listing))
    .where('worth', 'is', null)
    .where('removed_for', 'is not', null)
    .groupBy('player')
    .execute();
  const all = [...ranked, ...removed.filter(({ player }) => table.indexOf(player) === undefined)];
  const found = all.filter(({ player }) => named?.has(player) ?? true);
  const shown = found.slice(offset, offset + length);
  const people = await readPeople(
    database,
    shown.map(({ player }) => player),
  );
  const rows = shown.map((row): DeskRow => ({
    ...personOf({ ...people.get(row.player)!, ...row }),
    isLost: false,
    ...('value' in row && {
      place: places.get(row.value),
      feat: { unit: 'points', value: row.value },
    }),
  }));
  return { total: found.length, rows };
}

export function readListing(
  database: Database,
  periods: Periods,
  listing: Listing,
  page: Page,
): Promise<Standings> {
  return 'contest' in listing || listing.period === 'day'
    ? readOneBoard(database, listing, page)
    : readPeriod(database, periods, listing, page);
}

/** The boards that have entries on some of these days. Each is named with the first day. */
export async function boardsOn(database: Database, days: string[]): Promise<BoardName[]> {
  const rows = await database
    .selectFrom('parlour_tallies')
    .select('board')
    .distinct()
    .where(({ or, eb }) => or(days.map((day) => eb('board', 'like', `["%","${day}",%`))))
    .execute();
  const keys = rows.map(({ board }) => JSON.stringify(JSON.parse(board).with(1, days[0])));
  return [...new Set(keys)].sort().map((key) => {
    const [game, day, series, options] = JSON.parse(key);
    return { game, day, series, options };
  });
}

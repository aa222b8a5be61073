import { sql } from 'kysely';
import {
  keyOfBoard,
  type Board,
  type BoardName,
  type BoardRow,
  type Unit,
} from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { isGuest } from '../players/identity.js';
import { spreadOf, totalOf, type Counted } from './spread.js';
import { featOf, isLost } from './worth.js';

const TOP_LENGTH = 10;
const NEIGHBOURS = 2;

interface Entry {
  player: string;
  name: string | null;
  worth: number;
  unit: Unit | null;
  at: number;
}

interface Tally {
  worth: number;
  count: number;
}

/** Reads one board's entries in their order. Of equal results, the earlier comes first. */
class Ranking {
  constructor(
    readonly database: Database,
    readonly board: string,
  ) {}

  /** As one text, since thousands of rows would take several times as long to read. */
  async tallies(): Promise<Tally[]> {
    const { pairs } = await this.database
      .selectFrom('parlour_tallies')
      .select(
        sql<string | null>`string_agg(cast(worth as bigint) || ',' || count, ',')`.as('pairs'),
      )
      .where('board', '=', this.board)
      .where('count', '>', 0)
      .executeTakeFirstOrThrow();
    const numbers: number[] = JSON.parse(`[${pairs ?? ''}]`);
    const tallies: Tally[] = [];
    for (let at = 0; at < numbers.length; at += 2)
      tallies.push({ worth: numbers[at], count: numbers[at + 1] });
    return tallies;
  }

  /** From the start or the end, or from beside an entry. */
  walk(order: 'asc' | 'desc', length: number, from?: Entry): Promise<Entry[]> {
    const beyond = (entry: Entry): ReturnType<typeof sql<boolean>> =>
      sql`(worth, at, player) ${sql.raw(order === 'asc' ? '>' : '<')} (${entry.worth}, ${entry.at}, ${entry.player})`;
    return this.#entries()
      .$if(!!from, (query) => query.where(beyond(from!)))
      .orderBy('worth', order)
      .orderBy('at', order)
      .orderBy('player', order)
      .limit(length)
      .execute();
  }

  entryOf(player: string): Promise<Entry | undefined> {
    return this.#entries().where('player', '=', player).executeTakeFirst();
  }

  async around(entry: Entry): Promise<Entry[]> {
    const [above, below] = await Promise.all([
      this.walk('desc', NEIGHBOURS, entry),
      this.walk('asc', NEIGHBOURS, entry),
    ]);
    return [...above.reverse(), entry, ...below];
  }

  // eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- Kysely works it out
  #entries() {
    return this.database
      .selectFrom('parlour_entries')
      .innerJoin('parlour_players', 'id', 'player')
      .select(['player', 'name', 'worth', 'unit', 'at'])
      .where('board', '=', this.board)
      .where('worth', 'is not', null)
      .$castTo<Entry>();
  }
}

function placeOf(tallies: Tally[], { worth }: Entry): number {
  return tallies.reduce((place, tally) => (tally.worth < worth ? place + tally.count : place), 1);
}

function standingOf(tallies: Tally[], entry: Entry): Board['own'] {
  const worse = totalOf(tallies.filter(({ worth }) => worth > entry.worth));
  const equal = totalOf(tallies.filter(({ worth }) => worth === entry.worth));
  return {
    place: placeOf(tallies, entry),
    isShared: equal > 1 || undefined,
    betterThan: Math.floor((100 * worse) / Math.max(1, totalOf(tallies) - 1)),
    feat: featOf(entry.worth, entry.unit),
  };
}

function featsIn(tallies: Tally[], unit: Unit | null): Counted[] {
  const feats: Counted[] = [];
  for (const { worth, count } of tallies) {
    const feat = featOf(worth, unit);
    if (feat) feats.push({ value: feat.value, count });
  }
  return feats;
}

export async function readBoard(
  database: Database,
  name: BoardName,
  player?: string,
): Promise<Board> {
  const ranking = new Ranking(database, keyOfBoard(name));
  const [top, own] = await Promise.all([
    ranking.walk('asc', TOP_LENGTH),
    player ? ranking.entryOf(player) : undefined,
  ]);
  // The tallies are read after the entries, so that they count all that are shown.
  const [around, tallies] = await Promise.all([own ? ranking.around(own) : [], ranking.tallies()]);
  const rowOf = (entry: Entry): BoardRow => ({
    place: placeOf(tallies, entry),
    name: entry.name ?? '',
    isGuest: isGuest(entry.player),
    isOwn: entry.player === player,
    isLost: isLost(entry.worth),
    feat: featOf(entry.worth, entry.unit),
  });
  const feats = featsIn(tallies, top[0]?.unit);
  return {
    ...name,
    total: totalOf(tallies),
    top: top.map(rowOf),
    near: around.filter((entry) => !top.some((shown) => shown.player === entry.player)).map(rowOf),
    own: own && standingOf(tallies, own),
    spread: spreadOf(feats),
    unsolved: totalOf(tallies) - totalOf(feats),
  };
}

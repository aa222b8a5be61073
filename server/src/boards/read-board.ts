import { sql, type RawBuilder } from 'kysely';
import {
  keyOfBoard,
  type Board,
  type BoardName,
  type BoardRow,
  type Unit,
  spreadOf,
  totalOf,
  type Counted,
} from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { isGuest } from '../players/identity.js';
import { featOf, isLost, UNSOLVED } from './worth.js';

export const TOP_LENGTH = 10;
export const NEIGHBOURS = 2;

interface Entry {
  player: string;
  name: string | null;
  worth: number;
  unit: Unit | null;
  /** Of a daily game, when it was entered. Of an attempt, how long it took. */
  time: number;
  room?: string;
}

interface Tally {
  worth: number;
  count: number;
}

/** A board without its name. */
export type Ranks = Omit<Board, keyof BoardName>;

/** Reads one board's entries in their order: by worth, and then by time. */
class Ranking {
  readonly #table: 'parlour_entries';
  readonly #time: RawBuilder<number>;

  constructor(
    readonly database: Database,
    readonly board: string,
    readonly isContest: boolean,
  ) {
    // The two have the same columns but for the time.
    this.#table = (isContest ? 'parlour_attempts' : 'parlour_entries') as 'parlour_entries';
    this.#time = sql.ref(isContest ? 'elapsed' : 'at');
  }

  /** How many of those with the same worth stand before an entry, and how many are level with it. */
  async equalsOf(
    { worth, time }: Entry,
    tallies: Tally[],
  ): Promise<[before: number, level: number]> {
    const count = tallies.find((tally) => tally.worth === worth)?.count ?? 1;
    if (!this.isContest || count === 1 || worth === UNSOLVED) return [0, count];
    const { before, upTo } = await this.database
      .selectFrom('parlour_attempts')
      .select([
        sql`count(*) filter (where elapsed < ${time})`.as('before'),
        sql`count(*)`.as('upTo'),
      ])
      .where(({ and }) => and({ board: this.board, worth }))
      .where('elapsed', '<=', time)
      .executeTakeFirstOrThrow();
    return [Number(before), Number(upTo) - Number(before)];
  }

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
      sql`(worth, ${this.#time}, player) ${sql.raw(order === 'asc' ? '>' : '<')} (${entry.worth}, ${entry.time}, ${entry.player})`;
    return this.#entries()
      .$if(!!from, (query) => query.where(beyond(from!)))
      .orderBy('worth', order)
      .orderBy(this.#time, order)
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
      .selectFrom(this.#table)
      .innerJoin('parlour_players', 'id', 'player')
      .select(['player', 'name', 'worth', 'unit', this.#time.as('time')])
      .$if(this.isContest, (query) => query.select(sql.ref('room').as('room')))
      .where('board', '=', this.board)
      .where('worth', 'is not', null)
      .$castTo<Entry>();
  }
}

function placeOf(tallies: Tally[], { worth }: Entry, before: number): number {
  return 1 + before + totalOf(tallies.filter((tally) => tally.worth < worth));
}

/** Of one who shares `place` with `level - 1` others. */
export function standingAt(place: number, level: number, total: number): NonNullable<Board['own']> {
  const worse = total - (place - 1) - level;
  return {
    place,
    isShared: level > 1 || undefined,
    betterThan: Math.floor((100 * worse) / Math.max(1, total - 1)),
  };
}

async function standingOf(ranking: Ranking, tallies: Tally[], entry: Entry): Promise<Board['own']> {
  const [before, level] = await ranking.equalsOf(entry, tallies);
  return {
    ...standingAt(placeOf(tallies, entry, before), level, totalOf(tallies)),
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

async function readRanks(ranking: Ranking, player?: string, hasRecords = false): Promise<Ranks> {
  const [top, own] = await Promise.all([
    ranking.walk('asc', TOP_LENGTH),
    player ? ranking.entryOf(player) : undefined,
  ]);
  // The tallies are read after the entries, so that they count all that are shown.
  const [around, tallies] = await Promise.all([own ? ranking.around(own) : [], ranking.tallies()]);
  const rowOf = async (entry: Entry): Promise<BoardRow> => ({
    place: placeOf(tallies, entry, (await ranking.equalsOf(entry, tallies))[0]),
    name: entry.name ?? '',
    isGuest: isGuest(entry.player),
    isOwn: entry.player === player,
    isLost: isLost(entry.worth),
    feat: featOf(entry.worth, entry.unit),
    ...(ranking.isContest && { elapsed: entry.time }),
    ...(hasRecords && { attempt: entry.room }),
  });
  const near = around.filter((entry) => !top.some((shown) => shown.player === entry.player));
  const feats = featsIn(tallies, top[0]?.unit);
  return {
    total: totalOf(tallies),
    top: await Promise.all(top.map(rowOf)),
    near: await Promise.all(near.map(rowOf)),
    own: own && (await standingOf(ranking, tallies, own)),
    spread: spreadOf(feats),
    unsolved: totalOf(tallies) - totalOf(feats),
  };
}

export async function readBoard(
  database: Database,
  name: BoardName,
  player?: string,
): Promise<Board> {
  return { ...name, ...(await readRanks(new Ranking(database, keyOfBoard(name), false), player)) };
}

export function readStandings(
  database: Database,
  contest: string,
  isClosed: boolean,
  player?: string,
): Promise<Ranks> {
  return readRanks(new Ranking(database, contest, true), player, isClosed);
}

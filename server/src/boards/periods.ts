import { LRUCache } from 'lru-cache';
import {
  addDays,
  keyOfBoard,
  type Board,
  type BoardName,
  type BoardRow,
  type Period,
  spreadOf,
  totalOf,
  type Counted,
} from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { isGuest } from '../players/identity.js';
import { ABSENT, PeriodTable } from './period-table.js';
import { NEIGHBOURS, standingAt, TOP_LENGTH } from './read-board.js';

/** In entries, of four bytes each. */
const KEPT_SIZE = 16_000_000;
const KEPT_TABLES = 200;
const MOST_NAMED_WINNERS = 3;

/** A week begins on Monday. */
export function daysOf(day: string, period: Period): string[] {
  if (period === 'day') return [day];
  const sinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  const first = period === 'week' ? addDays(day, -sinceMonday) : `${day.slice(0, 8)}01`;
  const days = Array.from({ length: period === 'week' ? 7 : 31 }, (_, index) =>
    addDays(first, index),
  );
  return days.filter((other) => period === 'week' || other.startsWith(day.slice(0, 8)));
}

export function boardsOf(name: BoardName, period: Period): string[] {
  return daysOf(name.day, period).map((day) => keyOfBoard({ ...name, day }));
}

/** A table as it is at one moment. Players go by their indexes. */
export class Order {
  /** From the most points to the fewest. */
  readonly levels: Counted[];
  readonly points: Int16Array;
  readonly players: string[];

  constructor({ points, players }: PeriodTable) {
    const counts: number[] = [];
    for (const value of points) if (value > ABSENT) counts[value] = (counts[value] ?? 0) + 1;
    this.levels = counts.flatMap((count, value) => ({ value, count })).reverse();
    [this.points, this.players] = [points, players];
  }

  /** Equal points are in the order of the ids, which is the same in every process. */
  readonly compare = (one: number, other: number): number =>
    this.points[other] - this.points[one] ||
    Number(this.players[one] > this.players[other]) -
      Number(this.players[one] < this.players[other]);

  placeOf(points: number): number {
    return 1 + totalOf(this.levels.filter(({ value }) => value > points));
  }

  /** The first few, or those next to somebody: after them, or with -1 before. */
  walk(length: number, from?: number, way = 1): number[] {
    const found: number[] = [];
    const precedes = (one: number, other: number): boolean => way * this.compare(one, other) < 0;
    for (let index = 0; index < this.points.length; index++) {
      if (this.points[index] === ABSENT || (from !== undefined && !precedes(from, index))) continue;
      if (found.length === length && !precedes(index, found[length - 1])) continue;
      found.splice(found.findLastIndex((other) => precedes(other, index)) + 1, 0, index);
      found.length = Math.min(found.length, length);
    }
    return found;
  }
}

/** Boards of a week or a month, which rank by points for each day's place. */
export class Periods {
  readonly #tables = new LRUCache<string, PeriodTable>({ max: KEPT_TABLES, maxSize: KEPT_SIZE });

  constructor(private readonly database: Database) {}

  /** Whether reading it takes no more than a moment. */
  isAtHand(name: BoardName, period: Period): boolean {
    return this.#tables.has(`${boardsOf(name, period)}`);
  }

  async tableOf(name: BoardName, period: Period): Promise<PeriodTable> {
    const boards = boardsOf(name, period);
    const table = this.#tables.get(`${boards}`) ?? new PeriodTable(this.database, boards);
    await table.refresh();
    // The cache weighs a table only as it comes in.
    this.#tables.delete(`${boards}`);
    this.#tables.set(`${boards}`, table, { size: Math.min(table.size, KEPT_SIZE / 2) });
    return table;
  }

  async read(name: BoardName, period: Period, player?: string): Promise<Board> {
    const days = daysOf(name.day, period);
    const last = await this.#winnersOf({ ...name, day: addDays(days[0], -1) }, period, player);
    const table = await this.tableOf(name, period);
    const [order, own] = [new Order(table), table.indexOf(player ?? '')];
    const top = order.walk(TOP_LENGTH);
    const around =
      own === undefined
        ? []
        : [...order.walk(NEIGHBOURS, own, -1).reverse(), own, ...order.walk(NEIGHBOURS, own)];
    const shown = [...top, ...around.filter((index) => !top.includes(index))];
    const rows = await this.#rowsOf(order, shown, player);
    return {
      ...name,
      total: totalOf(order.levels),
      top: rows.slice(0, top.length),
      near: rows.slice(top.length),
      own: own === undefined ? undefined : standingIn(order, order.points[own]),
      spread: spreadOf(order.levels),
      unsolved: 0,
      period: { from: days[0], to: days.at(-1)!, ...last },
    };
  }

  async #winnersOf(
    name: BoardName,
    period: Period,
    player?: string,
  ): Promise<{ winners: BoardRow[]; winnerCount: number }> {
    const order = new Order(await this.tableOf(name, period));
    const winnerCount = order.levels[0]?.value ? order.levels[0].count : 0;
    const first = order.walk(MOST_NAMED_WINNERS).slice(0, winnerCount);
    return { winners: await this.#rowsOf(order, first, player), winnerCount };
  }

  async #rowsOf(order: Order, indexes: number[], player?: string): Promise<BoardRow[]> {
    if (!indexes.length) return [];
    const ids = indexes.map((index) => order.players[index]);
    const named = await this.database
      .selectFrom('parlour_players')
      .select(['id', 'name'])
      .where('id', 'in', ids)
      .execute();
    return ids.map((id, row) => ({
      place: order.placeOf(order.points[indexes[row]]),
      name: named.find((other) => other.id === id)?.name ?? '',
      isGuest: isGuest(id),
      isOwn: id === player,
      isLost: false,
      feat: { unit: 'points', value: order.points[indexes[row]] },
    }));
  }
}

function standingIn(order: Order, value: number): Board['own'] {
  const { count } = order.levels.find((level) => level.value === value)!;
  const standing = standingAt(order.placeOf(value), count, totalOf(order.levels));
  return { ...standing, feat: { unit: 'points', value } };
}

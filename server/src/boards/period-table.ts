import { sql } from 'kysely';
import type { Database } from '../database/schema.js';
import { UNSOLVED } from './worth.js';

const POINTS_FOR_FIRST = 100;
/** In place of the points of someone who has no entry any longer. */
export const ABSENT = -1;
/** Beyond this many, it is quicker to read a whole day. */
const MOST_NAMED_WORTHS = 200;
/** A player's id takes as much memory as this many entries. */
const ENTRIES_IN_ID = 25;

/** Those who have one result on one day. `mark` is another whenever they are others. */
interface Group {
  mark: string;
  players: Uint32Array;
}

interface Day {
  mark: string;
  groups: Map<number, Group>;
}

/** From 100 for the first place down to 1, by the share of the day's players who did no better. */
export function pointsFor(place: number, total: number): number {
  return Math.ceil((POINTS_FOR_FIRST * (total - place + 1)) / total);
}

/**
 * Everyone's points over the boards of some days. One entry changes the points of all who did worse,
 * so they are worked out in memory, from a copy of the entries of which only what has changed is read again.
 */
export class PeriodTable {
  /** `points` has the same order. */
  readonly players: string[] = [];
  points = new Int16Array();
  readonly #indexes = new Map<string, number>();
  readonly #days = new Map<string, Day>();
  #refreshing: Promise<unknown> = Promise.resolve();
  #isOutdated = false;

  constructor(
    private readonly database: Database,
    private readonly boards: string[],
  ) {}

  /** In entries. */
  get size(): number {
    const groups = [...this.#days.values()].flatMap((day) => [...day.groups.values()]);
    return groups.reduce(
      (sum, { players }) => sum + players.length,
      1 + ENTRIES_IN_ID * this.players.length,
    );
  }

  indexOf(player: string): number | undefined {
    const index = this.#indexes.get(player);
    return index !== undefined && this.points[index] > ABSENT ? index : undefined;
  }

  refresh(): Promise<void> {
    const work = (): Promise<void> => this.#catchUp();
    return (this.#refreshing = this.#refreshing.then(work, work));
  }

  async #catchUp(): Promise<void> {
    const marks = await this.database
      .selectFrom('parlour_tallies')
      .select(['board', sql<string>`sum(count) || ' ' || sum(changes)`.as('mark')])
      .where('board', 'in', this.boards)
      .groupBy('board')
      .execute();
    for (const { board, mark } of marks) {
      if (this.#days.get(board)?.mark === mark) continue;
      this.#days.set(board, { mark, groups: await this.#groupsOf(board) });
      this.#isOutdated = true;
    }
    if (this.#isOutdated) this.#addUp();
  }

  /** From the best to the worst. */
  async #groupsOf(board: string): Promise<Map<number, Group>> {
    const known = this.#days.get(board)?.groups;
    const { rows } = await sql<{ marks: string | null }>`
      select string_agg('[' || cast(worth as bigint) || ',"' || count || ' ' || changes || '"]', ',') as marks
      from parlour_tallies where board = ${board} and count > 0`.execute(this.database);
    const marks: [worth: number, mark: string][] = JSON.parse(`[${rows[0].marks ?? ''}]`);
    const changed = marks.filter(([worth, mark]) => known?.get(worth)?.mark !== mark);
    const read = await this.#readPlayers(
      board,
      changed.map(([worth]) => worth),
    );
    const groupOf = (worth: number, mark: string): Group =>
      known?.get(worth)?.mark === mark
        ? known.get(worth)!
        : { mark, players: read.get(worth) ?? new Uint32Array() };
    marks.sort(([one], [other]) => one - other);
    return new Map(marks.map(([worth, mark]) => [worth, groupOf(worth, mark)]));
  }

  async #readPlayers(board: string, worths: number[]): Promise<Map<number, Uint32Array>> {
    if (!worths.length) return new Map();
    const rows = await this.database
      .selectFrom('parlour_entries')
      .select(['worth', sql<string>`string_agg(player, ',')`.as('players')])
      .where('board', '=', board)
      .where('worth', 'is not', null)
      .$if(worths.length <= MOST_NAMED_WORTHS, (query) => query.where('worth', 'in', worths))
      .groupBy('worth')
      .execute();
    const indexesOf = (players: string): Uint32Array =>
      new Uint32Array(players.split(',').map((player) => this.#enrol(player)));
    return new Map(rows.map(({ worth, players }) => [worth!, indexesOf(players)]));
  }

  #enrol(player: string): number {
    const known = this.#indexes.get(player);
    if (known !== undefined) return known;
    // A part of a text would keep the whole in memory.
    const copy = Buffer.from(player).toString();
    this.#indexes.set(copy, this.players.length);
    return this.players.push(copy) - 1;
  }

  /** A game that was not won, and cannot be compared, earns nothing. */
  #addUp(): void {
    const points = new Int16Array(this.players.length).fill(ABSENT);
    for (const { groups } of this.#days.values()) {
      const total = [...groups.values()].reduce((sum, { players }) => sum + players.length, 0);
      let place = 1;
      for (const [worth, { players }] of groups) {
        const earned = worth === UNSOLVED ? 0 : pointsFor(place, total);
        for (const index of players) points[index] = Math.max(0, points[index]) + earned;
        place += players.length;
      }
    }
    [this.points, this.#isOutdated] = [points, false];
  }
}

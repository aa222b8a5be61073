import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import type { Database, Tables } from '../database/schema.js';
import { DAY_MS, LIMITS } from '../limits.js';
import { Refused, tooMany } from '../refusal.js';
import type { Settings } from '../settings.js';
import { CHANNEL } from './bus.js';
import type { RoomEvent } from './room-state.js';
import { Batches } from '../work/batches.js';

/** For this long after it has expired, a room is told from one that never was. */
const REMEMBERED_DAYS = 365;
/** The clock may be wrong, so a room is deleted only when this many sweeps in a row have found it expired. */
const SWEEPS_TO_DELETE = 72;

type Row = Tables['parlour_room_events'];

export function rowOf(room: string, number: number, event: RoomEvent): Row {
  const player = ('player' in event && event.player) || null;
  return { room, number, body: JSON.stringify(event), player };
}

export function newId(game: string): string {
  return `${game}-${Array.from({ length: 16 }, () => randomInt(36).toString(36)).join('')}`;
}

/** The stored events of all rooms. Each number of a room is taken once, by whichever process comes first. */
export class RoomLog {
  readonly #database: Database;
  readonly #settings: Settings;
  readonly #batches: Batches<Row, boolean>;

  /** `gapMs` is how long to wait between two commits. */
  constructor(database: Database, settings: Settings, gapMs: () => number) {
    this.#database = database;
    this.#settings = settings;
    this.#batches = new Batches((rows) => this.insert(database, rows), gapMs);
  }

  get #expiry(): number {
    return Date.now() - this.#settings.roomDays * DAY_MS;
  }

  /** Gives the id. */
  async create(event: RoomEvent & { type: 'opened' }): Promise<string> {
    const [id, now] = [newId(event.game), Date.now()];
    await this.#checkQuota(event.player);
    await this.#database.transaction().execute(async (transaction) => {
      const room = { id, opener: event.player, opened_at: now, visited_at: now };
      await transaction.insertInto('parlour_rooms').values(room).execute();
      await transaction
        .insertInto('parlour_room_events')
        .values(rowOf(id, 0, event))
        .execute();
    });
    return id;
  }

  /** Throws for a room that is unknown or has expired. */
  async check(id: string): Promise<void> {
    const room = await this.#database
      .selectFrom('parlour_rooms')
      .select('visited_at')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!room) throw new Refused(404, 'unknown', 'There is no such room.');
    if (room.visited_at >= this.#expiry) return;
    throw new Refused(
      410,
      'expired',
      `Nobody has been in this room for ${this.#settings.roomDays} days.`,
    );
  }

  /** Puts off its expiry. A clock that is behind does not bring it nearer. */
  async visit(id: string): Promise<void> {
    await this.#database
      .updateTable('parlour_rooms')
      .set({ visited_at: Date.now(), overdue: 0 })
      .where('id', '=', id)
      .where('visited_at', '<', Date.now())
      .execute();
  }

  async read(room: string, from: number): Promise<RoomEvent[]> {
    const rows = await this.#database
      .selectFrom('parlour_room_events')
      .select('body')
      .where('room', '=', room)
      .where('number', '>=', from)
      .orderBy('number')
      .execute();
    return rows.map(({ body }) => JSON.parse(body));
  }

  /** Settles when it is on the disk, or with false if the number is taken. Rooms share their commits. */
  append(room: string, number: number, event: RoomEvent): Promise<boolean> {
    return this.#batches.add(rowOf(room, number, event));
  }

  async sweep(): Promise<void> {
    const [database, expiry] = [this.#database, this.#expiry];
    await database
      .updateTable('parlour_rooms')
      .set({ overdue: sql`case when visited_at < ${expiry} then overdue + 1 else 0 end` })
      .where(
        sql<boolean>`case when visited_at < ${expiry} then overdue < ${SWEEPS_TO_DELETE} else overdue > 0 end`,
      )
      .execute();
    const due = database
      .selectFrom('parlour_rooms')
      .select('id')
      .where('overdue', '>=', SWEEPS_TO_DELETE);
    await database.deleteFrom('parlour_room_events').where('room', 'in', due).execute();
    await database
      .deleteFrom('parlour_rooms')
      .where('overdue', '>=', SWEEPS_TO_DELETE)
      .where('visited_at', '<', expiry - REMEMBERED_DAYS * DAY_MS)
      .execute();
  }

  async #checkQuota(opener: string): Promise<void> {
    const since = Date.now() - DAY_MS;
    const { count, first } = await this.#database
      .selectFrom('parlour_rooms')
      .select(({ fn }) => [fn.countAll().as('count'), fn.min('opened_at').as('first')])
      .where('opener', '=', opener)
      .where('opened_at', '>', since)
      .executeTakeFirstOrThrow();
    if (Number(count) < LIMITS.roomsADay) return;
    throw tooMany(`A player may open ${LIMITS.roomsADay} rooms in 24 hours.`, first - since);
  }

  /** Processes insert in one order, so that none waits for another that waits for it. The others hear of it with the commit. */
  async insert(database: Database, rows: Row[]): Promise<boolean[]> {
    const notice = sql`pg_notify(${CHANNEL}, json_build_object('type', 'added', 'room', room, 'number', number)::text)`;
    const added = await database
      .insertInto('parlour_room_events')
      .values(
        rows.toSorted((one, other) => (one.room < other.room ? -1 : +(one.room > other.room))),
      )
      .onConflict((conflict) => conflict.doNothing())
      .returning(['room', 'number'])
      .$if(!!this.#settings.databaseUrl, (query) => query.returning(notice.as('notice')))
      .execute();
    const keys = new Set(added.map(({ room, number }) => `${room} ${number}`));
    return rows.map(({ room, number }) => keys.delete(`${room} ${number}`));
  }
}

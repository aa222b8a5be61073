import { randomInt } from 'node:crypto';
import { sql } from 'kysely';
import type { Database, Tables } from '../database/schema.js';
import { DAY_MS, LIMITS } from '../limits.js';
import { Refused } from '../refusal.js';
import type { Settings } from '../settings.js';
import { CHANNEL } from './bus.js';
import type { RoomEvent } from './room-state.js';

const LARGEST_BATCH = 200;
/** A commit costs far more than a row, so a busy server waits this long between two. An idle one does not wait. */
const COMMIT_GAP_MS = 8;
/** For this long after it has expired, a room is told from one that never was. */
const REMEMBERED_DAYS = 365;

interface Append {
  row: Tables['room_events'];
  resolve(isAdded: boolean): void;
  reject(error: unknown): void;
}

function newId(game: string): string {
  return `${game}-${Array.from({ length: 16 }, () => randomInt(36).toString(36)).join('')}`;
}

/** The stored events of all rooms. Each number of a room is taken once, by whichever process comes first. */
export class RoomLog {
  readonly #database: Database;
  readonly #settings: Settings;
  readonly #waiting: Append[] = [];
  #isWriting = false;
  #writtenAt = 0;

  constructor(database: Database, settings: Settings) {
    this.#database = database;
    this.#settings = settings;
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
      await transaction.insertInto('rooms').values(room).execute();
      const row = { room: id, number: 0, body: JSON.stringify(event) };
      await transaction.insertInto('room_events').values(row).execute();
    });
    return id;
  }

  /** Puts off its expiry. Throws for a room that is unknown or has expired. */
  async visit(id: string): Promise<void> {
    const { numUpdatedRows } = await this.#database
      .updateTable('rooms')
      .set({ visited_at: Date.now() })
      .where('id', '=', id)
      .where('visited_at', '>=', this.#expiry)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows) return;
    if (
      await this.#database.selectFrom('rooms').select('id').where('id', '=', id).executeTakeFirst()
    ) {
      throw new Refused(
        410,
        'expired',
        `Nobody has been in this room for ${this.#settings.roomDays} days.`,
      );
    }
    throw new Refused(404, 'unknown', 'There is no such room.');
  }

  async read(room: string, from: number): Promise<RoomEvent[]> {
    const rows = await this.#database
      .selectFrom('room_events')
      .select('body')
      .where('room', '=', room)
      .where('number', '>=', from)
      .orderBy('number')
      .execute();
    return rows.map(({ body }) => JSON.parse(body));
  }

  /** Settles when it is on the disk, or with false if the number is taken. Rooms share their commits. */
  append(room: string, number: number, event: RoomEvent): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row: { room, number, body: JSON.stringify(event) }, resolve, reject });
      if (!this.#isWriting) this.#writeSoon();
    });
  }

  async deleteExpired(): Promise<void> {
    const expired = this.#database
      .selectFrom('rooms')
      .select('id')
      .where('visited_at', '<', this.#expiry);
    await this.#database.deleteFrom('room_events').where('room', 'in', expired).execute();
    const forgotten = this.#expiry - REMEMBERED_DAYS * DAY_MS;
    await this.#database.deleteFrom('rooms').where('visited_at', '<', forgotten).execute();
  }

  async #checkQuota(opener: string): Promise<void> {
    const { count } = await this.#database
      .selectFrom('rooms')
      .select(({ fn }) => fn.countAll().as('count'))
      .where('opener', '=', opener)
      .where('opened_at', '>', Date.now() - DAY_MS)
      .executeTakeFirstOrThrow();
    if (Number(count) < LIMITS.roomsADay) return;
    throw new Refused(429, 'too-many', `A player may open ${LIMITS.roomsADay} rooms in 24 hours.`);
  }

  async #writeWaiting(): Promise<void> {
    const batch = this.#waiting.splice(0, LARGEST_BATCH);
    this.#writtenAt = performance.now();
    try {
      const added = await this.#insert(batch.map(({ row }) => row));
      for (const { row, resolve } of batch) resolve(added.delete(`${row.room} ${row.number}`));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.#isWriting = false;
    if (this.#waiting.length) this.#writeSoon();
  }

  #writeSoon(): void {
    const wait = this.#writtenAt + COMMIT_GAP_MS - performance.now();
    const write = (): void => void this.#writeWaiting();
    this.#isWriting = true;
    if (wait > 0) setTimeout(write, wait);
    else setImmediate(write);
  }

  /** Processes insert in one order, so that none waits for another that waits for it. The others hear of it with the commit. */
  async #insert(rows: Tables['room_events'][]): Promise<Set<string>> {
    const notice = sql`pg_notify(${CHANNEL}, json_build_object('type', 'added', 'room', room, 'number', number)::text)`;
    const added = await this.#database
      .insertInto('room_events')
      .values(
        rows.toSorted((one, other) => (one.room < other.room ? -1 : +(one.room > other.room))),
      )
      .onConflict((conflict) => conflict.doNothing())
      .returning(['room', 'number'])
      .$if(!!this.#settings.databaseUrl, (query) => query.returning(notice.as('notice')))
      .execute();
    return new Set(added.map(({ room, number }) => `${room} ${number}`));
  }
}

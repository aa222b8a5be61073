import { sql } from 'kysely';
import pg from 'pg';
import type { Database } from '../database/schema.js';
import { logFault, type Settings } from '../settings.js';

export const CHANNEL = 'parlour';
const RECONNECT_MS = 1000;

/** What processes tell each other. Each also hears itself. */
export type Notice =
  | { type: 'added'; room: string; number: number }
  | { type: 'present'; from: string; room: string; players: string[]; asks?: boolean }
  | { type: 'alive'; from: string };

export interface Listener {
  heard(notice: Notice): void;
  /** Notices may have been lost. */
  rejoined(): void;
}

/** Joins the processes of one PostgreSQL database, by LISTEN and NOTIFY. */
export class Bus {
  readonly #settings: Settings;
  readonly #database: Database;
  readonly #listener: Listener;
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #sending: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(settings: Settings, database: Database, listener: Listener) {
    this.#settings = settings;
    this.#database = database;
    this.#listener = listener;
  }

  async connect(): Promise<void> {
    const client = new pg.Client({ connectionString: this.#settings.databaseUrl, keepAlive: true });
    this.#client = client;
    client.on('notification', ({ payload }) => this.#listener.heard(JSON.parse(payload!)));
    client.on('error', (error) => logFault(this.#settings.log, error));
    client.on('end', () => this.#reconnectLater());
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
  }

  /** In order, since a later word on who is present replaces an earlier. */
  tell(notice: Notice): void {
    const notify = sql`select pg_notify(${CHANNEL}, ${JSON.stringify(notice)})`;
    this.#sending = this.#sending
      .then(() => notify.execute(this.#database))
      .catch((error: unknown) => logFault(this.#settings.log, error));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await Promise.all([this.#sending, this.#client?.end()]);
  }

  #reconnectLater(): void {
    clearTimeout(this.#timer);
    if (this.#isClosed) return;
    this.#timer = setTimeout(() => {
      this.connect().then(
        () => this.#listener.rejoined(),
        () => this.#reconnectLater(),
      );
    }, RECONNECT_MS);
  }
}

import pg from 'pg';
import { z } from 'zod';
import { socketOf } from '../database/postgres.js';
import { logFault, type Settings } from '../settings.js';

export const CHANNEL = 'parlour';
const RECONNECT_MS = 1000;
/** Each process hears its own heartbeat, so a line that is silent for this long is dead. */
const SILENCE_MS = 7000;

const text = z.string();
const notice = z.discriminatedUnion('type', [
  z.object({ type: z.literal('added'), room: text, number: z.number() }),
  z.object({
    type: z.literal('present'),
    from: text,
    room: text,
    players: z.array(text),
    asks: z.boolean().optional(),
  }),
  z.object({ type: z.literal('alive'), from: text }),
]);

/** What processes tell each other. Each also hears itself. */
export type Notice = z.infer<typeof notice>;

export interface Listener {
  heard(notice: Notice): void;
  /** Notices may have been lost. */
  rejoined(): void;
}

/** Any program on the database may send anything on the channel. */
function readNotice(payload = ''): Notice | undefined {
  try {
    return notice.parse(JSON.parse(payload));
  } catch {
    return undefined;
  }
}

/** Joins the processes of one PostgreSQL database, by LISTEN and NOTIFY. */
export class Bus {
  isListening = false;
  readonly #settings: Settings;
  readonly #listener: Listener;
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #sending: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(settings: Settings, listener: Listener) {
    this.#settings = settings;
    this.#listener = listener;
  }

  async connect(): Promise<void> {
    const client = (this.#client = new pg.Client({ connectionString: this.#settings.databaseUrl }));
    const giveUp = (): void =>
      void socketOf(client).destroy(new Error('The database has gone silent.'));
    const watchdog = setTimeout(giveUp, SILENCE_MS);
    client.on('notification', ({ payload }) => {
      watchdog.refresh();
      const heard = readNotice(payload);
      if (heard) this.#listener.heard(heard);
    });
    client.on('error', (error) => logFault(this.#settings.log, error));
    client.on('end', () => {
      clearTimeout(watchdog);
      if (client === this.#client) this.#reconnectLater();
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    this.isListening = true;
  }

  /** In order, since a later word on who is present replaces an earlier. What is lost is said again on rejoining. */
  tell(told: Notice): void {
    const notify = (): unknown =>
      this.isListening &&
      this.#client!.query('select pg_notify($1, $2)', [CHANNEL, JSON.stringify(told)]);
    this.#sending = this.#sending.then(notify).catch(() => undefined);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#sending;
    await this.#client?.end();
  }

  #reconnectLater(): void {
    this.isListening = false;
    clearTimeout(this.#timer);
    if (this.#isClosed) return;
    this.#timer = setTimeout(() => {
      this.connect().then(
        () => this.#listener.rejoined(),
        () => {
          socketOf(this.#client!).destroy();
          this.#reconnectLater();
        },
      );
    }, RECONNECT_MS);
  }
}

import type { Socket } from 'node:net';
import { CompiledQuery, PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';
import { LIMITS } from '../limits.js';
import { logFault, type Settings } from '../settings.js';

/** The database gives a query up a little before we give the connection up. */
const HEAD_START_MS = 1000;

export function socketOf(client: pg.ClientBase): Socket {
  return (client as pg.Client).connection.stream as Socket;
}

/** A connection in use that stays silent for `patienceMs` is ended, and its query fails. */
export function postgres({ databaseUrl, log }: Settings, patienceMs: number): Dialect {
  const pool = new pg.Pool({
    connectionString: databaseUrl,
    connectionTimeoutMillis: LIMITS.queryMs,
  });
  pool.on('error', (error) => logFault(log, error));
  pool.on('connect', (client) => {
    // A connection that breaks while in use fails its query, and must not end the process too.
    client.on('error', () => undefined);
    const socket = socketOf(client);
    socket.on('timeout', () => socket.destroy(new Error('The database has not answered.')));
  });
  pool.on('acquire', (client) => socketOf(client).setTimeout(patienceMs));
  pool.on('release', (_, client) => socketOf(client).setTimeout(0));
  const timeouts = CompiledQuery.raw(
    `set statement_timeout = ${patienceMs - HEAD_START_MS}; set idle_in_transaction_session_timeout = ${patienceMs}`,
  );
  return new PostgresDialect({
    pool,
    onCreateConnection: async (connection) => void (await connection.executeQuery(timeouts)),
  });
}

/** What to write, for a failure to connect whose own message does not say. */
export function adviceOn({ code = '', message }: NodeJS.ErrnoException): string {
  if (!/CERT|SIGNATURE/.test(code) && !/certificate/.test(message)) return '';
  return ' For a private certificate, add sslrootcert=/path/to/its-authority.pem to the address. sslmode=no-verify encrypts without a check.';
}

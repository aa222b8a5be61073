import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createParlourServer, type ServerOptions } from '../index.js';
import { LIMITS } from '../limits.js';
import { limitGarbage } from './garbage.js';

/** How long requests under way get to finish. */
const GRACE_MS = 10_000;
/** Longer than a load balancer's usual minute, so that it never sends on a connection that is just being closed. */
const KEEP_ALIVE_MS = 65_000;
const MOST_CONNECTIONS = 2 * LIMITS.sockets;

export function addressOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;
}

/** Settles when a signal has shut the server down. */
export async function serve(options: ServerOptions, port: number, host: string): Promise<void> {
  const parlour = await createParlourServer(options);
  // In a process of our own, the adapter may put its lighter `Response` in place of Node's.
  const server = createServer(getRequestListener(parlour.fetch)).on(
    'upgrade',
    (request, socket, head) => {
      if (!parlour.upgrade(request, socket, head)) socket.destroy();
    },
  );
  server.on('request', limitGarbage());
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  server.maxConnections = MOST_CONNECTIONS;
  const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)));
  try {
    await once(server.listen(port, host), 'listening');
    console.log(`Parlour is at ${addressOf(host, (server.address() as AddressInfo).port)}`);
    await stopped;
    parlour.disconnect();
    setTimeout(() => server.closeAllConnections(), GRACE_MS).unref();
    setInterval(() => server.closeIdleConnections(), 100).unref();
    await once(server.close(), 'close');
  } finally {
    await parlour.close();
  }
}

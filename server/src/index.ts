import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { openDatabase } from './database/open.js';
import { createApp } from './http/app.js';
import { Gate } from './http/gate.js';
import { loadGames } from './rooms/games.js';
import { Rooms } from './rooms/rooms.js';
import { Sockets } from './rooms/sockets.js';
import { settingsFrom, type ServerOptions } from './settings.js';
import { Workers } from './work/workers.js';

export type { ServerOptions };

export interface ParlourServer {
  /** Answers a request of `node:http`, Express or the like. */
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** The same for Hono and other frameworks of the Fetch API. `env` is that of `@hono/node-server`. */
  fetch(request: Request, env?: object): Response | Promise<Response>;
  /** For the HTTP server's `upgrade` event. Gives false, and leaves the socket alone, unless it is for a room. */
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean;
  /** Ends the rooms' sockets, which would keep an HTTP server from closing. Their players come back. */
  disconnect(): void;
  /** Ends those too, and lets go of the database and the threads. */
  close(): Promise<void>;
}

/** Opens the database, and gives the handlers to mount. It listens on no port itself. */
export async function createParlourServer(options: ServerOptions = {}): Promise<ParlourServer> {
  const settings = settingsFrom(options);
  const games = await loadGames(settings.games);
  const database = await openDatabase(settings);
  const [gate, judges] = [new Gate(settings), new Workers()];
  const rooms = await Rooms.start(settings, database, games);
  const sockets = new Sockets(settings, gate, rooms);
  const app = createApp({ settings, database, gate, judges, rooms });
  return {
    handle: getRequestListener(app.fetch, { overrideGlobalObjects: false }),
    fetch: app.fetch,
    upgrade: (request, socket, head) => sockets.upgrade(request, socket, head),
    disconnect: () => sockets.close(),
    async close() {
      sockets.close();
      await Promise.all([rooms.close(), judges.close()]);
      await database.destroy();
    },
  };
}

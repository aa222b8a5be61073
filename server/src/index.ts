import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import { getRequestListener } from '@hono/node-server';
import { Calendars } from './boards/calendars.js';
import { Health } from './database/health.js';
import { openDatabase } from './database/open.js';
import { createApp } from './http/app.js';
import { Gate } from './http/gate.js';
import { asksForWebSocket, declineUpgrade } from './http/upgrades.js';
import { loadGames } from './rooms/games.js';
import { Rooms } from './rooms/rooms.js';
import { Sockets } from './rooms/sockets.js';
import { settingsFrom, type ServerOptions } from './settings.js';
import { Scheduler } from './work/scheduler.js';
import { Contests } from './contests/contests.js';

export type { ServerOptions };

export interface ParlourServer {
  /** Answers a request of `node:http`, Express or the like. */
  handle(request: IncomingMessage, response: ServerResponse): Promise<void>;
  /** The same for Hono and other frameworks of the Fetch API. `env` is that of `@hono/node-server`. */
  fetch(request: Request, env?: object): Response | Promise<Response>;
  /** For the HTTP server's `upgrade` event. Gives false, and leaves the socket alone, unless it is for a room or only offers HTTP/2. */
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
  const calendars = await Calendars.of(settings);
  const database = await openDatabase(settings, (error) => health.noteFailure(error));
  const health = new Health(database);
  const gate = new Gate(settings);
  const scheduler = new Scheduler(gate, settings.games);
  const contests = new Contests(database);
  const rooms = await Rooms.start(settings, database, games, contests);
  const sockets = new Sockets(settings, gate, rooms);
  const app = createApp({
    settings,
    database,
    health,
    gate,
    scheduler,
    calendars,
    rooms,
    contests,
  });
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  return {
    handle(request: IncomingMessage & { originalUrl?: string }, response) {
      // Express has taken off the path under which it has mounted the handler.
      if (settings.basePath) request.url = request.originalUrl ?? request.url;
      return listener(request, response);
    },
    fetch: app.fetch,
    upgrade(request, socket, head) {
      if (asksForWebSocket(request)) return sockets.upgrade(request, socket, head);
      const isOurs =
        request.headers.upgrade === 'h2c' && request.url!.startsWith(settings.basePath);
      if (isOurs) declineUpgrade(request, socket, head);
      return isOurs;
    },
    disconnect: () => sockets.close(),
    async close() {
      sockets.close();
      await Promise.all([rooms.close(), scheduler.close()]);
      await database.destroy();
    },
  };
}

import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Connection } from '../http/addresses.js';
import type { Caller, Gate } from '../http/gate.js';
import { requestLine } from '../http/request-line.js';
import { LIMITS } from '../limits.js';
import { asRefused } from '../refusal.js';
import type { Settings } from '../settings.js';
import type { Rooms } from './rooms.js';
import { Session } from './session.js';

const CHECK_MS = 2000;
const GOING_AWAY = 1001;
const CLOSING_MS = 1000;

/** Express may have mounted the server anywhere, and tells the `upgrade` event nothing of it. */
const MOUNTED_ROOM = /\/rooms\/([\w.-]+-[a-z\d]{16})$/;

/** Gives the status. */
function refuse(socket: Duplex, error: unknown): number {
  const { status = 500, retryAfter } = asRefused(error) ?? {};
  const wait = retryAfter ? `Retry-After: ${retryAfter}\r\n` : '';
  const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${wait}Connection: close\r\n\r\n`;
  socket.end(answer, () => socket.destroy());
  return status;
}

/** Takes the WebSockets of rooms, at `/rooms/ID`. */
export class Sockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  readonly #settings: Settings;
  readonly #gate: Gate;
  readonly #rooms: Rooms;
  readonly #sessions = new Map<WebSocket, Session>();
  readonly #timer = setInterval(
    () => this.#sessions.forEach((session) => session.checkSilence()),
    CHECK_MS,
  ).unref();

  constructor(settings: Settings, gate: Gate, rooms: Rooms) {
    this.#settings = settings;
    this.#gate = gate;
    this.#rooms = rooms;
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    const [path] = request.url!.split('?');
    const id = this.#roomAt(path);
    if (id === undefined) return false;
    const start = performance.now();
    socket.on('error', () => socket.destroy());
    void this.#accept(request, socket, head, id)
      .catch((error: unknown) => refuse(socket, error))
      .then((status) => this.#settings.log(requestLine('GET', path, status, start)));
    return true;
  }

  close(): void {
    clearInterval(this.#timer);
    this.#server.close();
    for (const [socket, session] of this.#sessions) {
      socket.close(GOING_AWAY);
      session.leave();
      setTimeout(() => socket.terminate(), CLOSING_MS).unref();
    }
  }

  #roomAt(path: string): string | undefined {
    const { basePath } = this.#settings;
    const prefix = `${basePath}/rooms/`;
    if (path.startsWith(prefix)) return path.slice(prefix.length, prefix.length + 100);
    return basePath ? undefined : MOUNTED_ROOM.exec(path)?.[1];
  }

  /** Gives the status of the answer. */
  async #accept(
    request: IncomingMessage,
    socket: Duplex,
    head: Buffer,
    id: string,
  ): Promise<number> {
    const connection: Connection = {
      header: (name) => request.headers[name] as string | undefined,
      peer: request.socket.remoteAddress,
    };
    const caller = this.#gate.callerAt(connection);
    this.#gate.checkOrigin(connection);
    await this.#gate.admit(caller, 1);
    this.#gate.checkSockets(caller);
    let status = 400;
    this.#server.handleUpgrade(request, socket, head, (opened) => {
      status = 101;
      this.#begin(opened, caller, id);
    });
    return status;
  }

  #begin(socket: WebSocket, caller: Caller, id: string): void {
    this.#sessions.set(socket, new Session(socket, this.#rooms, this.#settings, id));
    this.#gate.countSocket(caller, 1);
    // A message that is too large or malformed has closed the socket already.
    socket.on('error', () => undefined);
    socket.on('close', () => {
      this.#sessions.delete(socket);
      this.#gate.countSocket(caller, -1);
    });
  }
}

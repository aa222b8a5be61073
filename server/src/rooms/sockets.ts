import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Caller, Gate } from '../http/gate.js';
import { requestLine } from '../http/guards.js';
import { LIMITS } from '../limits.js';
import { asRefused, Refused } from '../refusal.js';
import type { Settings } from '../settings.js';
import type { Rooms } from './rooms.js';
import { Session } from './session.js';

/** A socket that has not answered one ping by the next is dead, as that of a sleeping phone is. */
const PING_MS = 15_000;
const GOING_AWAY = 1001;
const CLOSING_MS = 1000;

/** Each socket has a timer of its own, since thousands of pings at once would hold up every game. */
function endWhenSilent(socket: WebSocket): void {
  let isSilent = false;
  const timer = setInterval(() => {
    if (isSilent) socket.terminate();
    else socket.ping();
    isSilent = true;
  }, PING_MS).unref();
  socket.on('pong', () => (isSilent = false));
  socket.on('close', () => clearInterval(timer));
}

/** Takes the WebSockets of rooms, at `/rooms/ID`. */
export class Sockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  readonly #settings: Settings;
  readonly #gate: Gate;
  readonly #rooms: Rooms;
  readonly #sessions = new Map<WebSocket, Session>();
  readonly #countByAddress = new Map<string, number>();

  constructor(settings: Settings, gate: Gate, rooms: Rooms) {
    this.#settings = settings;
    this.#gate = gate;
    this.#rooms = rooms;
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    const [path] = request.url!.split('?');
    const prefix = `${this.#settings.basePath}/rooms/`;
    if (!path.startsWith(prefix)) return false;
    const start = performance.now();
    socket.on('error', () => socket.destroy());
    void this.#accept(request, socket, head, path.slice(prefix.length, prefix.length + 100)).then(
      (status) => this.#settings.log(requestLine('GET', path, status, start)),
    );
    return true;
  }

  close(): void {
    this.#server.close();
    for (const [socket, session] of this.#sessions) {
      socket.close(GOING_AWAY);
      session.leave();
      setTimeout(() => socket.terminate(), CLOSING_MS).unref();
    }
  }

  /** Gives the status of the answer. */
  async #accept(
    request: IncomingMessage,
    socket: Duplex,
    head: Buffer,
    id: string,
  ): Promise<number> {
    const caller: Caller = {
      header: (name) => request.headers[name] as string | undefined,
      address: request.socket.remoteAddress,
    };
    const address = this.#gate.addressOf(caller);
    try {
      this.#gate.checkOrigin(caller);
      await this.#gate.checkRate(caller);
      this.#checkCount(address);
    } catch (error) {
      const status = asRefused(error)?.status ?? 500;
      socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`);
      return status;
    }
    let status = 400;
    this.#server.handleUpgrade(request, socket, head, (opened) => {
      status = 101;
      this.#begin(opened, address, id);
    });
    return status;
  }

  /** An address may hold a third as many sockets as it may make requests in a minute. */
  #checkCount(address: string): void {
    if ((this.#countByAddress.get(address) ?? 0) < this.#settings.rate / 3) return;
    throw new Refused(429, 'too-many', 'Too many connections.');
  }

  #count(address: string, change: number): void {
    const count = (this.#countByAddress.get(address) ?? 0) + change;
    if (count) this.#countByAddress.set(address, count);
    else this.#countByAddress.delete(address);
  }

  #begin(socket: WebSocket, address: string, id: string): void {
    const session = new Session(socket, this.#rooms, this.#settings);
    this.#sessions.set(socket, session);
    this.#count(address, 1);
    // A message that is too large or malformed has closed the socket already.
    socket.on('error', () => undefined);
    endWhenSilent(socket);
    socket.on('close', () => {
      this.#sessions.delete(socket);
      this.#count(address, -1);
    });
    session.enter(id);
  }
}

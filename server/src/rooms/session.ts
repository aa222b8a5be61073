import type { ClientMessage, Refusal, ServerMessage } from 'parlour-elements/referee';
import type { WebSocket } from 'ws';
import { LIMITS } from '../limits.js';
import { known, type Identity } from '../players/identity.js';
import { readJson } from '../json.js';
import { asRefused, Refused } from '../refusal.js';
import { logFault, type Settings } from '../settings.js';
import type { Visitor } from './audience.js';
import type { LiveRoom } from './live-room.js';
import { clientMessage } from './messages.js';
import type { Rooms } from './rooms.js';

/** A client that has this much unread is cut off. It gets the present state when it comes back. */
const MOST_UNREAD_BYTES = 128_000;
/** Twice the usual rate is let through in a burst, and a socket that goes on far beyond that is closed. */
const BURST = 2 * LIMITS.messagesASecond;
const FLOOD = 10 * BURST;
/** In milliseconds. A page that hears nothing says hello each ten seconds, unless the browser holds it back; a sleeping phone answers no ping. */
const SILENCE = { beforeHello: 5000, toPing: 12_000, toEnd: 18_000 };

const FAULT = { code: 'unavailable', message: 'The server cannot store anything just now.' };

type Wish = Exclude<ClientMessage, { type: 'hello' }>;

/** One WebSocket in one room. */
export class Session implements Visitor {
  readonly #socket: WebSocket;
  readonly #rooms: Rooms;
  readonly #settings: Settings;
  readonly #id: string;
  #heardAt = performance.now();
  #hasSaidHello = false;
  #room: LiveRoom | undefined;
  #identity: Identity | undefined;
  #isGreeted = false;
  /** Messages are handled in the order in which they came. */
  #queue: Promise<unknown> = Promise.resolve();
  #load = { level: 0, at: 0 };

  constructor(socket: WebSocket, rooms: Rooms, settings: Settings, id: string) {
    this.#id = id;
    this.#socket = socket;
    this.#rooms = rooms;
    this.#settings = settings;
    socket.on('message', (data) => this.#receive(String(data)));
    socket.on('pong', () => this.#hear());
    socket.on('close', () => this.leave());
  }

  get player(): string | undefined {
    return this.#identity?.id;
  }

  checkSilence(): void {
    const silence = performance.now() - this.#heardAt;
    if (silence > (this.#hasSaidHello ? SILENCE.toEnd : SILENCE.beforeHello))
      this.#socket.terminate();
    else if (silence > SILENCE.toPing) this.#socket.ping();
  }

  leave(): void {
    const room = this.#room;
    this.#room = undefined;
    room?.leave(this);
    if (room) this.#rooms.release(room);
  }

  send(message: ServerMessage): void {
    if (this.#socket.bufferedAmount > MOST_UNREAD_BYTES) this.#socket.terminate();
    else this.#socket.send(JSON.stringify(message));
  }

  /** What fails here ends the visit. After a fault of the server's, the client comes back by itself. */
  #inTurn(work: () => Promise<unknown>): void {
    const isOpen = (): boolean => this.#socket.readyState === this.#socket.OPEN;
    this.#queue = this.#queue
      .then(() => isOpen() && work())
      .catch((error: unknown) => this.#end(error));
  }

  #end(error: unknown): void {
    const refusal = this.#refusalFor(error);
    if (refusal) this.send({ type: 'closed', refusal });
    this.#socket.close(refusal ? 1008 : 1011);
  }

  #refusalFor(error: unknown): Refusal | undefined {
    const refused = asRefused(error);
    if (!refused) logFault(this.#settings.log, error);
    return refused && { code: refused.code, message: refused.message };
  }

  #hear(): void {
    if (this.#hasSaidHello) this.#heardAt = performance.now();
  }

  /** How many messages the socket is ahead of the allowed rate. */
  #countMessage(): number {
    const at = performance.now();
    const drained = ((at - this.#load.at) / 1000) * LIMITS.messagesASecond;
    this.#load = { level: Math.max(0, this.#load.level - drained) + 1, at };
    return this.#load.level;
  }

  #receive(text: string): void {
    const load = this.#countMessage();
    this.#hear();
    if (load > FLOOD) return this.#socket.terminate();
    this.#inTurn(async () => {
      const message = readJson(text, clientMessage);
      if (message.type !== 'hello') await this.#answer(message, load > BURST);
      else if (load <= BURST) await this.#greet(message.authorization, message.number);
    });
  }

  async #greet(authorization: string | undefined, number: number | undefined): Promise<void> {
    const isAnonymous = !this.#identity;
    if (!this.#hasSaidHello) this.#room = this.#rooms.hold(this.#id);
    this.#hasSaidHello = true;
    await this.#room?.loaded;
    this.#identity ??= await this.#rooms.identify(authorization);
    this.#isGreeted = true;
    this.#room?.greet(this, isAnonymous && this.#identity ? undefined : number);
  }

  /** A wish that overtakes the greeting is left unanswered, and so is sent again. */
  async #answer(wish: Wish, isTooSoon: boolean): Promise<void> {
    if (!this.#isGreeted) return;
    try {
      if (isTooSoon)
        throw new Refused(
          429,
          'too-many',
          `Send at most ${LIMITS.messagesASecond} messages a second.`,
        );
      const identity = known(this.#identity);
      const checked =
        wish.type === 'join'
          ? { ...wish, name: await this.#rooms.nameOf(identity, wish.name) }
          : wish;
      if (!this.#room) return;
      await this.#room.wish(identity.id, checked);
      this.send({ type: 'answer', key: wish.key });
    } catch (error) {
      this.send({ type: 'answer', key: wish.key, refusal: this.#refusalFor(error) ?? FAULT });
    }
  }
}

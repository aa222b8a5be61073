import { isObject } from '../../core/checks.js';
import { messageOf } from '../../core/errors.js';
import type {
  ClientMessage,
  GameUpdate,
  Refusal,
  RoomOutline,
  RoomWish,
  ServerMessage,
} from '../../core/protocol/rooms.js';
import { uniqueId } from '../../core/unique-id.js';
import { isRefusal, reasonOf, ServerRefusal, waitOf, WrongServer } from '../refusal.js';

/** In milliseconds. */
const TIMING = {
  resend: 1500,
  heartbeat: 10_000,
  silence: 8000,
  firstRetry: 400,
  longestRetry: 8000,
};

/** A server that has just come back answers a probe, but not so many in a row between sockets that fail. */
const PROBES_TO_GIVE_UP = 3;
/** A wish that the server could not store is sent this often. */
const TRIES_TO_STORE = 3;

export type Socket = Pick<
  WebSocket,
  'send' | 'close' | 'onopen' | 'onmessage' | 'onclose' | 'onerror'
>;

export interface ClientOwner {
  dial(): Socket;
  authorization(): string | undefined;
  /** Asks for the room without a socket. It fails, and unlike a socket says why. */
  probe?(): Promise<unknown>;
  /** The outline, the connection or the reason for the end is another now. */
  changed(): void;
  played(update: GameUpdate): void;
}

interface Request {
  message: RoomWish & { key: string };
  resolve(): void;
  reject(error: unknown): void;
  faults: number;
}

function readMessage(text: unknown): ServerMessage | undefined {
  try {
    const message: unknown = JSON.parse(String(text));
    return isObject(message) ? (message as ServerMessage) : undefined;
  } catch {
    return undefined;
  }
}

/** One visitor's line to a room. It bears messages that are lost, late or repeated, and comes back by itself. */
export class RoomClient {
  outline: RoomOutline | undefined;
  /** Why the server will not have this visitor. */
  refusal: Refusal | undefined;
  /** Why several tries in a row have failed. They go on, since a proxy may only be starting. */
  trouble: Error | undefined;
  /** Undefined until the first try has worked or failed. */
  isConnected: boolean | undefined;
  readonly #owner: ClientOwner;
  readonly #timing: typeof TIMING;
  /** One is sent at a time, so that they are carried out in this order. */
  readonly #requests: Request[] = [];
  #socket: Socket | undefined;
  #isOpen = false;
  #numbers = { outline: 0, game: 0 };
  /** Since when an answer is overdue. */
  #askedAt: number | undefined;
  #failures = 0;
  #probesAnswered = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(owner: ClientOwner, timing = TIMING) {
    this.#owner = owner;
    this.#timing = timing;
  }

  /** What the player is to be told, since waiting is unlikely to mend it. */
  get failure(): Error | undefined {
    if (this.refusal) return new ServerRefusal(this.refusal);
    return this.trouble instanceof WrongServer ? this.trouble : undefined;
  }

  /** Dials anew, as after a change of who the visitor is. */
  connect(): void {
    this.disconnect();
    this.refusal = undefined;
    const socket = (this.#socket = this.#dial());
    if (!socket) return;
    this.#numbers = { outline: 0, game: 0 };
    this.#askedAt = Date.now();
    socket.onopen = () => {
      [this.#isOpen, this.#probesAnswered, this.trouble] = [true, 0, undefined];
      this.check();
    };
    socket.onmessage = ({ data }) => this.#receive(readMessage(data));
    socket.onclose = () => this.#retry();
    socket.onerror = () => undefined;
    this.#wait(() => this.#retry(), this.#timing.silence);
  }

  /** What is wished for stays, and is sent after the next `connect`. */
  disconnect(): void {
    const socket = this.#socket;
    clearTimeout(this.#timer);
    this.#socket = this.#timer = undefined;
    this.#isOpen = false;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** Asks for what has been missed. It is called now and then, and should be when a device wakes. */
  check(): void {
    if (this.refusal && this.refusal.code !== 'no-websocket') return;
    if (!this.#socket) return this.connect();
    if (!this.#isOpen) return;
    this.#askedAt ??= Date.now();
    if (Date.now() - this.#askedAt > this.#timing.silence) return this.#retry();
    this.#send({
      type: 'hello',
      authorization: this.#owner.authorization(),
      number: this.#numbers.game,
    });
    this.#sendRequest();
    this.#wait(() => this.check(), this.#timing.resend);
  }

  /** Settles when the server has stored it, however long that takes. Fails if it is refused. */
  wish(wish: RoomWish, key = uniqueId()): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.refusal) return reject(new ServerRefusal(this.refusal));
      const count = this.#requests.push({
        message: { ...wish, key },
        resolve,
        reject,
        faults: 0,
      });
      if (count === 1) this.#sendRequest();
    });
  }

  /** A browser refuses at once to dial an insecure address from a secure page. */
  #dial(): Socket | undefined {
    try {
      return this.#owner.dial();
    } catch (error) {
      return void this.#end({ code: 'no-websocket', message: messageOf(error) });
    }
  }

  #send(message: ClientMessage): void {
    this.#socket!.send(JSON.stringify(message));
  }

  #sendRequest(): void {
    if (!this.#isOpen || !this.#requests.length) return;
    this.#askedAt ??= Date.now();
    this.#send(this.#requests[0].message);
    this.#wait(() => this.check(), this.#timing.resend);
  }

  #wait(work: () => void, milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, milliseconds);
  }

  /** Pages that lost the server together must not all come back together. */
  #retry(): void {
    const { firstRetry, longestRetry } = this.#timing;
    const wait = Math.min(firstRetry * 2 ** this.#failures++, longestRetry);
    if (!this.#isOpen) this.#owner.probe?.().catch((error: unknown) => this.#heed(error));
    this.disconnect();
    this.#wait(() => this.connect(), wait * (0.5 + Math.random()));
    this.isConnected = false;
    this.#owner.changed();
  }

  /** What the server has said to a probe. */
  #heed(error: unknown): void {
    if (this.#isOpen || this.#timer === undefined) return;
    const code = reasonOf(error);
    this.#probesAnswered = code ? this.#probesAnswered + 1 : 0;
    if (code && this.#probesAnswered >= PROBES_TO_GIVE_UP)
      return this.#end({ code, message: messageOf(error) });
    if (!code && this.#failures >= PROBES_TO_GIVE_UP) this.#note(error as Error);
    if (!waitOf(error)) return;
    this.disconnect();
    this.#wait(() => this.connect(), waitOf(error) * (1 + Math.random() / 4));
  }

  #note(trouble: Error): void {
    if (trouble.constructor === this.trouble?.constructor) return;
    this.trouble = trouble;
    this.#owner.changed();
  }

  #receive(message: ServerMessage | undefined): void {
    if (message?.type === 'closed' && isRefusal(message.refusal)) return this.#end(message.refusal);
    if (message?.type === 'update') this.#update(message);
    else if (message?.type === 'answer') this.#answer(message.key, message.refusal);
    else return;
    this.#askedAt = undefined;
    const isSettled = this.#isOpen && !this.#requests.length && this.#numbers.outline > 0;
    if (isSettled) this.#wait(() => this.check(), this.#timing.heartbeat);
  }

  /** A game is taken only beside the outline that says for which seat it is. */
  #update({ number, room, game }: Extract<ServerMessage, { type: 'update' }>): void {
    const numbers = this.#numbers;
    const isNewOutline = Array.isArray(room?.seats) && number >= numbers.outline;
    const isNews =
      isNewOutline && (!this.isConnected || JSON.stringify(room) !== JSON.stringify(this.outline));
    if (isNewOutline)
      [this.outline, numbers.outline, this.isConnected, this.#failures] = [room, number, true, 0];
    if (
      isObject(game) &&
      number > numbers.game &&
      numbers.outline > 0 &&
      this.outline!.status !== 'lobby'
    ) {
      numbers.game = number;
      this.#owner.played(game);
    }
    if (isNews) this.#owner.changed();
  }

  #answer(key: string, refusal: Refusal | undefined): void {
    const [request] = this.#requests;
    if (key !== request?.message.key || refusal?.code === 'too-many') return;
    if (refusal?.code === 'unavailable' && ++request.faults < TRIES_TO_STORE) return;
    this.#requests.shift();
    if (refusal) request.reject(new ServerRefusal(refusal));
    else request.resolve();
    this.#sendRequest();
  }

  #end(refusal: Refusal): void {
    this.disconnect();
    [this.refusal, this.isConnected] = [refusal, false];
    for (const { reject } of this.#requests.splice(0)) reject(new ServerRefusal(refusal));
    this.#owner.changed();
  }
}

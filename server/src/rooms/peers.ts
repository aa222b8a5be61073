import { randomUUID } from 'node:crypto';
import type { Settings } from '../settings.js';
import { Bus, type Notice } from './bus.js';
import type { LiveRoom } from './live-room.js';

const HEARTBEAT_MS = 2000;
/** After this long a silence, a process is taken for dead and its players for gone. */
const SILENCE_MS = 7000;

/** Keeps this process's rooms in step with the same rooms in other processes. */
export class Peers {
  readonly #id = randomUUID();
  readonly #bus: Bus;
  readonly #rooms: ReadonlyMap<string, LiveRoom>;
  readonly #heardAt = new Map<string, number>();
  #timer: NodeJS.Timeout | undefined;

  constructor(settings: Settings, rooms: ReadonlyMap<string, LiveRoom>) {
    this.#rooms = rooms;
    this.#bus = new Bus(settings, {
      heard: (notice) => this.#hear(notice),
      rejoined: () => this.#catchUp(),
    });
  }

  get isListening(): boolean {
    return this.#bus.isListening;
  }

  async start(): Promise<void> {
    await this.#bus.connect();
    this.#timer = setInterval(() => this.#beat(), HEARTBEAT_MS);
  }

  /** With `asks`, the others say who is with them. */
  announce({ id, localPlayers }: LiveRoom, asks?: boolean): void {
    this.#bus.tell({ type: 'present', from: this.#id, room: id, players: localPlayers, asks });
  }

  close(): Promise<void> {
    clearInterval(this.#timer);
    return this.#bus.close();
  }

  #hear(notice: Notice): void {
    if (notice.type === 'added') return this.#rooms.get(notice.room)?.heardOf(notice.number);
    if (notice.from === this.#id) return;
    const isNew = !this.#heardAt.has(notice.from);
    this.#heardAt.set(notice.from, performance.now());
    // It may be one that was taken for dead.
    if (isNew) for (const room of this.#rooms.values()) this.announce(room, true);
    const room = notice.type === 'present' && this.#rooms.get(notice.room);
    if (!room) return;
    room.setRemotePlayers(notice.from, notice.players);
    if (notice.asks) this.announce(room);
  }

  #beat(): void {
    this.#bus.tell({ type: 'alive', from: this.#id });
    for (const [peer, time] of this.#heardAt) {
      if (performance.now() - time < SILENCE_MS) continue;
      this.#heardAt.delete(peer);
      for (const room of this.#rooms.values()) room.setRemotePlayers(peer, []);
    }
  }

  #catchUp(): void {
    for (const room of this.#rooms.values()) {
      room.heardOf(Infinity);
      room.forgetRemotePlayers();
      this.announce(room, true);
    }
  }
}

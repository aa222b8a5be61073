import type { RoomWish } from 'parlour-elements/referee';
import { HOUR_MS, LIMITS } from '../limits.js';
import { Refused } from '../refusal.js';
import { logFault, type Settings } from '../settings.js';
import { Audience, type Visitor } from './audience.js';
import type { DueMove } from './computer.js';
import type { RoomKind } from './kind.js';
import type { RoomLog } from './room-log.js';
import type { RoomEvent, RoomState } from './room-state.js';
import { dueRematch } from './wishes.js';

const RETRY_MS = 5000;

export interface RoomServices {
  settings: Settings;
  log: RoomLog;
  /** Tells other processes who is here. */
  announce(room: LiveRoom, asks?: boolean): void;
}

/** This process's copy of a room, while someone here is in it. The log is the truth, and any process may add to it. */
export class LiveRoom {
  /** Fails for a room that is unknown or has expired. */
  readonly loaded: Promise<void>;
  readonly #services: RoomServices;
  readonly #audience = new Audience(() => this.#goOnWithout());
  #state!: RoomState;
  /** One piece of work at a time reads and changes the state. */
  #queue: Promise<unknown>;
  #timer: NodeJS.Timeout | undefined;
  #movedAt = Date.now();
  #visitedAt = -Infinity;
  #announced = '';
  #isLoaded = false;

  constructor(
    readonly id: string,
    private readonly kind: RoomKind,
    services: RoomServices,
  ) {
    this.#services = services;
    this.loaded = this.#load();
    this.#queue = this.loaded.catch(() => undefined);
  }

  get localPlayers(): string[] {
    return this.#isLoaded ? this.#audience.seatedHere(this.#state) : [];
  }

  /** Settles when the work that has been begun is done. */
  get idle(): Promise<unknown> {
    return this.#queue;
  }

  /** Lets a visitor in, or tells one who is in all that they have missed. */
  greet(visitor: Visitor, knownNumber?: number): void {
    const { visitors } = this.#audience;
    const isNew = !visitors.has(visitor);
    if (isNew) this.#audience.checkRoom(this.#state, visitor);
    visitors.add(visitor);
    this.#audience.noteAbsences(this.#state);
    const game = isNew || knownNumber !== this.#state.number;
    this.#audience.tell(this.#state, { outline: true, game }, [visitor]);
    this.#followPresence();
    if (isNew && visitors.size === 1) this.#schedule();
    if (performance.now() - this.#visitedAt < HOUR_MS) return;
    this.#visitedAt = performance.now();
    this.kind.visit?.(this.id).catch(this.#report);
  }

  /** With nobody there, the game rests. */
  leave(visitor: Visitor): void {
    if (!this.#audience.visitors.delete(visitor)) return;
    this.#followPresence();
    if (!this.#audience.visitors.size) clearTimeout(this.#timer);
  }

  /** Settles when it is stored. A key that has been granted changes nothing again. */
  wish(player: string, { key, ...wish }: RoomWish & { key: string }): Promise<void> {
    return this.#submit(() => {
      if (this.#state.keys.has(key)) return undefined;
      const { isPresent, isAround } = this.#audience;
      const event = this.kind.eventFor(this.#state, wish, {
        player,
        isPresent,
        isAround,
        waitedMs: Date.now() - this.#movedAt,
      });
      return event && { ...event, key };
    });
  }

  /** Some process has stored the event of this number. */
  heardOf(number: number): void {
    this.#inTurn(
      async () => this.#isLoaded && number >= this.#state.number && this.#catchUp(),
    ).catch(this.#report);
  }

  setRemotePlayers(peer: string, players: string[]): void {
    const { remote } = this.#audience;
    if (`${remote.get(peer) ?? ''}` === `${players}`) return;
    if (players.length) remote.set(peer, players);
    else remote.delete(peer);
    if (!this.#isLoaded) return;
    this.#audience.noteAbsences(this.#state);
    this.#audience.tell(this.#state, { outline: true });
  }

  forgetRemotePlayers(): void {
    for (const peer of this.#audience.remote.keys()) this.setRemotePlayers(peer, []);
  }

  readonly #report = (error: unknown): void => logFault(this.#services.settings.log, error);

  async #load(): Promise<void> {
    this.#state = await this.kind.load(this.id);
    this.#isLoaded = true;
    this.#services.announce(this, true);
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** If another process has been quicker, it decides again on what the room has become. */
  #submit(decide: () => RoomEvent | undefined): Promise<void> {
    return this.#inTurn(async () => {
      for (;;) {
        let event;
        try {
          event = decide();
        } catch (refusal) {
          if (this.#services.settings.databaseUrl && (await this.#catchUp())) continue;
          throw refusal;
        }
        if (!event || (await this.#append(event))) return;
        await this.#catchUp();
      }
    });
  }

  async #append(event: RoomEvent): Promise<boolean> {
    const { number } = this.#state;
    if (number >= LIMITS.eventsInRoom)
      throw new Refused(409, 'worn-out', 'This room is used up. Open a new one.');
    const isAdded = await this.kind.append(this.id, this.#state, event);
    if (isAdded) this.#take(event);
    return isAdded;
  }

  /** Gives whether there was anything new. */
  async #catchUp(): Promise<boolean> {
    const events = await this.#services.log.read(this.id, this.#state.number);
    if (events.some(({ type }) => type === 'rewritten')) await this.#reload();
    else for (const event of events) this.#take(event);
    return events.length > 0;
  }

  async #reload(): Promise<void> {
    this.#state = await this.kind.load(this.id);
    this.#followPresence();
    this.#audience.tell(this.#state, { outline: true, game: true });
    this.#schedule();
  }

  /** The host's role passes on, and a rematch waits no longer. */
  #goOnWithout(): void {
    this.#audience.tell(this.#state, { outline: true });
    this.#submit(() => dueRematch(this.#state, this.#audience)).catch(this.#report);
  }

  #take(event: RoomEvent): void {
    const room = this.#state;
    const step = event.type === 'moved' ? { ...event, before: room.match!.state } : undefined;
    room.apply(event);
    if (step || event.type === 'started') this.#movedAt = Date.now();
    this.#audience.tell(room, { outline: !step || room.status === 'finished', game: true, step });
    if (!step) this.#followPresence();
    this.#schedule();
  }

  #followPresence(): void {
    const players = `${this.localPlayers}`;
    this.#audience.noteAbsences(this.#state);
    if (players === this.#announced) return;
    this.#announced = players;
    this.#services.announce(this);
    this.#audience.tell(this.#state, { outline: true });
  }

  #schedule(delay?: number): void {
    clearTimeout(this.#timer);
    const due = this.#audience.visitors.size > 0 && this.kind.dueMove(this.#state);
    if (!due) return;
    const pace = due.isExact ? 1 : this.#services.settings.pace;
    this.#timer = setTimeout(() => void this.#play(due), delay ?? due.delay * pace);
  }

  async #play(due: DueMove): Promise<void> {
    const { number } = this.#state;
    try {
      const decide = await due.prepare();
      await this.#submit(() => (this.#state.number === number ? decide() : undefined));
    } catch (error) {
      if (!this.#audience.visitors.size || (error as Refused).code === 'closed') return;
      this.#report(error);
      this.#schedule(RETRY_MS);
    }
  }
}

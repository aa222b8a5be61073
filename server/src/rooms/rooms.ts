import type { RoomOptions } from 'parlour-elements/referee';
import type { Database } from '../database/schema.js';
import { DAY_MS, HOUR_MS } from '../limits.js';
import { identify, type Identity } from '../players/identity.js';
import { allowedName } from '../players/names.js';
import { Refused } from '../refusal.js';
import { logFault, type Settings } from '../settings.js';
import { Computers } from './computer.js';
import type { Games } from './games.js';
import { LiveRoom, type RoomServices } from './live-room.js';
import { Peers } from './peers.js';
import { RoomLog } from './room-log.js';
import { checkedOptions } from './wishes.js';
import { Seats } from './seats.js';
import { ATTEMPT, Attempts } from '../contests/attempts.js';
import type { Contests } from '../contests/contests.js';
import { roomsOfFriends, type RoomKind } from './kind.js';

/** The more rooms there are, the more moves share a commit by waiting for it. */
const COMMIT_GAP_MS = { eachRoom: 0.1, most: 24 };
const LEAST_SWEEP_MS = 20;

export interface Opening {
  game: string;
  name?: string;
  options: RoomOptions;
}

/** The rooms that this process has visitors in. */
export class Rooms {
  readonly seats: Seats;
  readonly attempts: Attempts;
  readonly #database: Database;
  readonly #services: RoomServices;
  readonly #games: Games;
  readonly #computers: Computers;
  readonly #friends: RoomKind;
  readonly #live = new Map<string, LiveRoom>();
  readonly #holders = new Map<LiveRoom, number>();
  readonly #peers: Peers | undefined;
  #sweeper: NodeJS.Timeout | undefined;

  private constructor(settings: Settings, database: Database, games: Games, contests: Contests) {
    this.#games = games;
    this.#computers = new Computers(settings.games);
    this.#database = database;
    this.#peers = settings.databaseUrl ? new Peers(settings, this.#live) : undefined;
    const gapMs = (): number =>
      Math.min(COMMIT_GAP_MS.most, COMMIT_GAP_MS.eachRoom * this.#live.size);
    const log = new RoomLog(database, settings, gapMs);
    this.#services = {
      settings,
      log,
      announce: (room, asks) => this.#peers?.announce(room, asks),
    };
    this.#friends = roomsOfFriends(log, games, this.#computers);
    this.attempts = new Attempts(database, contests, log, this.#computers);
    this.seats = new Seats(database, log, games, (id) => this.#live.get(id)?.heardOf(Infinity));
  }

  /** It sweeps each hour, and oftener if rooms last less than thirty days. */
  static async start(
    settings: Settings,
    database: Database,
    games: Games,
    contests: Contests,
  ): Promise<Rooms> {
    const rooms = new Rooms(settings, database, games, contests);
    const sweep = (): Promise<void> =>
      rooms.#services.log.sweep().catch((error: unknown) => logFault(settings.log, error));
    const interval = Math.min(HOUR_MS, (settings.roomDays * DAY_MS) / (30 * 24));
    await rooms.#peers?.start();
    rooms.#sweeper = setInterval(sweep, Math.max(LEAST_SWEEP_MS, interval)).unref();
    return rooms;
  }

  /** Why rooms do not work just now. */
  get trouble(): string | undefined {
    return this.#peers?.isListening === false ? 'The database passes no notices on.' : undefined;
  }

  identify(authorization?: string): Promise<Identity | undefined> {
    return identify(authorization, {
      database: this.#database,
      secret: this.#services.settings.secret,
    });
  }

  async nameOf(identity: Identity, wanted?: string): Promise<string> {
    return (await allowedName(this.#database, { identity, wanted })).name;
  }

  /** Gives the id of a new room, in which the opener has the first seat. */
  async open(identity: Identity, { game, name, options }: Opening): Promise<string> {
    const [games, { log }] = [this.#games, this.#services];
    const { seating } = games.get(game) ?? {};
    if (!seating) {
      const advice = `It has them for ${[...games.keys()].join(', ')}; --games adds more.`;
      throw new Refused(422, 'bad-game', `The server has no rooms for "${game}". ${advice}`);
    }
    return log.create({
      type: 'opened',
      game,
      options: checkedOptions(seating, options),
      player: identity.id,
      name: await this.nameOf(identity, name),
    });
  }

  /** The room stays in memory until each `hold` has had its `release`. */
  hold(id: string): LiveRoom {
    const kind = id.startsWith(ATTEMPT) ? this.attempts : this.#friends;
    const room = this.#live.get(id) ?? new LiveRoom(id, kind, this.#services);
    const holders = this.#holders.get(room) ?? 0;
    this.#live.set(id, room);
    this.#holders.set(room, holders + 1);
    return room;
  }

  release(room: LiveRoom): void {
    this.#holders.set(room, this.#holders.get(room)! - 1);
    // A move that is being stored must be in the copy that a returning player gets.
    void room.idle.then(() => {
      if (this.#holders.get(room) !== 0) return;
      this.#holders.delete(room);
      this.#live.delete(room.id);
    });
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    await this.#computers.close();
    await Promise.all([...this.#live.values()].map(({ idle }) => idle));
    await this.#peers?.close();
  }
}

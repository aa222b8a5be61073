import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { LIMITS } from '../limits.js';
import { Refused, tooBusy, tooMany } from '../refusal.js';
import type { Settings } from '../settings.js';
import { Addresses, type Connection } from './addresses.js';

const WINDOW_SECONDS = 60;
const SOCKET_WAIT_MS = 30_000;

/** Who is calling, as far as limits go. */
export interface Caller {
  address: string;
  /** The player, or else the address. */
  key: string;
}

function refuse({ msBeforeNext }: RateLimiterRes): never {
  throw tooMany('Too many requests.', msBeforeNext);
}

/** Those who give no name have a ceiling of their own, and so cannot use up that of the players beside them. */
function crowdOf({ address, key }: Caller): string {
  return key === address ? `${address} nameless` : address;
}

/** Lets in the origins that were given, and no player or address too often. */
export class Gate {
  readonly #settings: Settings;
  readonly #addresses: Addresses;
  readonly #callers: RateLimiterMemory;
  readonly #crowds: RateLimiterMemory;
  readonly #socketsAt = new Map<string, number>();
  #sockets = 0;

  constructor(settings: Settings) {
    const limiter = (points: number): RateLimiterMemory =>
      new RateLimiterMemory({ points, duration: WINDOW_SECONDS });
    this.#settings = settings;
    this.#addresses = new Addresses(settings);
    this.#callers = limiter(settings.rate);
    this.#crowds = limiter(settings.rate * LIMITS.playersAtAddress);
  }

  callerAt(connection: Connection, player?: string): Caller {
    const address = this.#addresses.of(connection);
    return { address, key: player ?? address };
  }

  /** Programs send no origin, and the server's own pages have its own. A proxy may leave out the port. */
  checkOrigin({ header }: Connection): void {
    const origin = header('origin');
    if (!origin || this.#settings.origins.includes(origin)) return;
    const host = origin.replace(/^https?:\/\//, '');
    if (host === header('host') || host.replace(/:\d+$/, '') === header('host')) return;
    const advice = `Start it with --origin ${origin.slice(0, 200)}`;
    throw new Refused(403, 'bad-origin', `The server does not answer this site. ${advice}`);
  }

  /** A player who is refused takes nothing from their address, and a refused address is given no more to remember. */
  async admit(caller: Caller, cost: number): Promise<void> {
    const isPlayer = caller.key !== caller.address;
    if (isPlayer) await this.checkCredit(caller);
    await this.#crowds.consume(crowdOf(caller), cost).catch(refuse);
    if (isPlayer) await this.#callers.penalty(caller.key, cost);
  }

  /** Of costly work, all who give no name at an address may have as much as one player. */
  async checkCredit({ key }: Caller): Promise<void> {
    const state = await this.#callers.get(key);
    if (state && !state.remainingPoints) refuse(state);
  }

  /** For what a request has turned out to cost. */
  charge(caller: Caller, cost: number): void {
    if (cost >= 1) void this.#callers.penalty(caller.key, Math.floor(cost));
  }

  checkSockets({ address }: Caller): void {
    if (this.#sockets >= LIMITS.sockets) throw tooBusy();
    if ((this.#socketsAt.get(address) ?? 0) >= LIMITS.socketsAtAddress)
      throw tooMany('Too many connections.', SOCKET_WAIT_MS);
  }

  countSocket({ address }: Caller, change: 1 | -1): void {
    const count = (this.#socketsAt.get(address) ?? 0) + change;
    this.#sockets += change;
    if (count) this.#socketsAt.set(address, count);
    else this.#socketsAt.delete(address);
  }
}

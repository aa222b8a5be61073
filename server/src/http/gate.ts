import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refused } from '../refusal.js';
import type { Settings } from '../settings.js';

/** Who is calling, for a request and for a WebSocket alike. */
export interface Caller {
  header(name: string): string | undefined;
  /** That of the other end of the connection. */
  address: string | undefined;
}

/** Lets in the origins that were given, and no address too often. */
export class Gate {
  readonly #settings: Settings;
  readonly #limiter: RateLimiterMemory;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#limiter = new RateLimiterMemory({ points: settings.rate, duration: 60 });
  }

  addressOf({ header, address = '' }: Caller): string {
    const forwarded = this.#settings.trustProxy && header('x-forwarded-for')?.split(',').at(-1);
    return (forwarded || address).trim();
  }

  /** Programs send no origin, and the server's own pages have its own. */
  checkOrigin({ header }: Caller): void {
    const origin = header('origin');
    if (!origin || this.#settings.origins.includes(origin)) return;
    if (origin.replace(/^https?:\/\//, '') === header('host')) return;
    const advice = `Start it with --origin ${origin.slice(0, 200)}`;
    throw new Refused(403, 'bad-origin', `The server does not answer this site. ${advice}`);
  }

  async checkRate(caller: Caller, cost = 1): Promise<void> {
    await this.#limiter.consume(this.addressOf(caller), cost).catch((state: RateLimiterRes) => {
      const seconds = Math.ceil(state.msBeforeNext / 1000);
      throw new Refused(429, 'too-many', `Too many requests. Try again in ${seconds} s.`);
    });
  }
}

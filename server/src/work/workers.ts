import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { LIMITS } from '../limits.js';
import { Refused, tooBusy } from '../refusal.js';
import type { Order, Report } from './jobs.js';

const IDLE_MS = 60_000;

/** Each takes some 30 MB. More work wants more processes. */
export const THREADS = availableParallelism() > 2 ? 2 : 1;

/** Threads for all that may take more than a moment, so that the event loop never waits for it. */
export class Workers {
  readonly #pool: Piscina<Order[], Report[]>;

  /** `games` is the module with the site's own. */
  constructor(games: string | undefined) {
    this.#pool = new Piscina({
      workerData: { games },
      filename: new URL('./jobs.js', import.meta.url).href,
      minThreads: 0,
      maxThreads: THREADS,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 96 },
    });
  }

  /** A thread that takes too long is ended. */
  async run(orders: Order[]): Promise<Report[]> {
    const signal = AbortSignal.timeout(LIMITS.workMs);
    return this.#pool.run(orders, { signal }).catch((error: unknown) => {
      throw signal.aborted ? tooBusy() : error;
    });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

export function resultOf<Result>({ result, refusal, fault }: Report): Result {
  if (fault) throw fault;
  if (refusal) throw new Refused(refusal.status, refusal.code, refusal.message);
  return result as Result;
}

import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { Refused, tooBusy } from '../refusal.js';
import type { Order, Report } from './jobs.js';

const IDLE_MS = 60_000;

/** Each takes some 30 MB. More work wants more processes. */
export const THREADS = availableParallelism() > 2 ? 2 : 1;

/** Threads for all that may take more than a moment, so that the event loop never waits for it. */
export class Workers {
  readonly #pool = new Piscina<Order, Report>({
    filename: new URL('./jobs.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 128 },
  });

  /** With `patienceMs`, a thread that takes longer is ended. */
  async run(order: Order, patienceMs?: number): Promise<Report> {
    const signal = patienceMs ? AbortSignal.timeout(patienceMs) : undefined;
    return this.#pool.run(order, { signal }).catch((error: unknown) => {
      throw signal?.aborted ? tooBusy() : error;
    });
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

export function resultOf<Result>({ result, refusal }: Report): Result {
  if (refusal) throw new Refused(refusal.status, refusal.code, refusal.message);
  return result as Result;
}

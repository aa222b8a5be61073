import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { LIMITS } from '../limits.js';
import { Refused } from '../refusal.js';
import type { Jobs, Report } from './jobs.js';

const IDLE_MS = 60_000;
const MOST_THREADS = 4;

function refuseAsBusy(): never {
  throw new Refused(503, 'busy', 'The server is too busy. Try again later.');
}

/** Threads for all that may take more than a moment, so that the event loop never waits for it. */
export class Workers {
  readonly #pool = new Piscina<unknown, Report>({
    filename: new URL('./jobs.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.min(MOST_THREADS, Math.max(1, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
  });

  async run<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    if (this.#pool.queueSize >= LIMITS.waitingJobs) refuseAsBusy();
    const signal = AbortSignal.timeout(LIMITS.workMs);
    const report = await this.#pool.run([name, input], { signal }).catch((error: unknown) => {
      if (signal.aborted) refuseAsBusy();
      throw error;
    });
    if ('result' in report) return report.result as never;
    throw new Refused(report.status, report.code, report.message);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

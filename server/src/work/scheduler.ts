import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller, Gate } from '../http/gate.js';
import { LIMITS } from '../limits.js';
import { Batches } from './batches.js';
import type { Jobs, Order, Report } from './jobs.js';
import { Lane } from './lane.js';
import { resultOf, Workers } from './workers.js';

const QUICK_AT_ONCE = 32;
const REST_STEP_MS = 10;

/** Shares the server's time out among its callers, and charges each for what is costly. */
export class Scheduler {
  readonly #gate: Gate;
  readonly #workers: Workers;
  readonly #quickOrders = new Batches<Order, Report>(
    (orders) => this.#workers.run(orders),
    () => 0,
  );
  readonly #queries = new Lane(8, LIMITS.waitingJobs);
  readonly #quickJobs = new Lane(QUICK_AT_ONCE, LIMITS.waitingJobs);
  /** One at a time, since each may take tens of megabytes. */
  readonly #costly = new Lane(1, LIMITS.waitingCostlyJobs);
  #restsUntil = 0;

  constructor(gate: Gate, games: string | undefined) {
    this.#workers = new Workers(games);
    this.#gate = gate;
  }

  /** For work on this thread that takes a few milliseconds. */
  light<Result>({ address, key }: Caller, work: () => Promise<Result>): Promise<Result> {
    return this.#queries.run([address, key], work);
  }

  /** Kinds take turns too, so that a flood of one leaves the others of that address alone. */
  costly<Result>(caller: Caller, kind: string, work: () => Promise<Result>): Promise<Result> {
    return this.#costly.run([caller.address, kind, caller.key], async () => {
      await this.#gate.checkCredit(caller);
      while (this.#quickJobs.isCrowded && performance.now() < this.#restsUntil)
        await sleep(REST_STEP_MS);
      const start = performance.now();
      return work().finally(() => {
        const end = performance.now();
        this.#restsUntil = end + (end - start);
        this.#gate.charge(caller, (end - start) / LIMITS.workMsInRequest);
      });
    });
  }

  /** Runs a job in a thread: as a quick one, unless it `isLarge` or turns out not to be. */
  async job<Name extends keyof Jobs>(
    caller: Caller,
    name: Name,
    input: () => Parameters<Jobs[Name]>[0],
    isLarge = false,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    type Result = Awaited<ReturnType<Jobs[Name]>>;
    const tryQuickly = async (): Promise<Report> =>
      this.#quickOrders.add({ name, input: input(), isThrifty: true });
    const first: Report = isLarge
      ? { costlyKind: 'large' }
      : await this.#quickJobs.run([caller.address, caller.key], tryQuickly);
    if (!first.costlyKind) return resultOf<Result>(first);
    const run = async (): Promise<Report> =>
      (await this.#workers.run([{ name, input: input() }]))[0];
    return resultOf<Result>(await this.costly(caller, `${name} ${first.costlyKind}`, run));
  }

  close(): Promise<void> {
    return this.#workers.close();
  }
}

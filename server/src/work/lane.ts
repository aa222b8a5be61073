import { setImmediate as nextTurn } from 'node:timers/promises';
import { tooBusy } from '../refusal.js';
import { FairQueue } from './fair-queue.js';

interface Task {
  start(): Promise<unknown>;
  reject(error: unknown): void;
}

/** Runs `width` pieces of work at a time. Of the `length` that may wait, no caller can crowd out another's. */
export class Lane {
  readonly #queue = new FairQueue<Task>();
  readonly #width: number;
  readonly #length: number;
  #running = 0;

  constructor(width: number, length: number) {
    this.#width = width;
    this.#length = length;
  }

  get isCrowded(): boolean {
    return this.#queue.size > 0;
  }

  run<Result>(path: string[], work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#queue.push(path, { start: () => work().then(resolve, reject), reject });
      if (this.#queue.size > this.#length) this.#queue.takeSurplus().reject(tooBusy());
      if (this.#running < this.#width) void this.#drain();
    });
  }

  /** Without the pauses, work that never waits would keep other callers from even joining the queue. */
  async #drain(): Promise<void> {
    this.#running++;
    for (await nextTurn(); this.#queue.size; await nextTurn()) await this.#queue.takeNext().start();
    this.#running--;
  }
}

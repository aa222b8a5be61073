import { waitOf } from './refusal.js';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/** Work in the background. It never runs twice at once, and is tried again ever more slowly. */
export class Chore {
  readonly #work: () => Promise<void>;
  readonly #signal: AbortSignal;
  readonly #failed: (error: unknown) => boolean;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #wait = FIRST_RETRY_MS;
  #isRunning = false;
  #isWanted = false;

  /** `failed` says whether another try may help. */
  constructor(work: () => Promise<void>, signal: AbortSignal, failed: (error: unknown) => boolean) {
    this.#work = work;
    this.#signal = signal;
    this.#failed = failed;
    signal.addEventListener('abort', () => clearTimeout(this.#timer));
  }

  start(): void {
    this.#isWanted = true;
    if (!this.#isRunning) void this.#run();
  }

  /** Each call puts it off anew. */
  startIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    if (!this.#signal.aborted) this.#timer = setTimeout(() => this.start(), milliseconds);
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#isWanted && !this.#signal.aborted) {
      this.#isWanted = false;
      clearTimeout(this.#timer);
      try {
        await this.#work();
        this.#wait = FIRST_RETRY_MS;
      } catch (error) {
        // Pages that lost the server together must not all come back together.
        if (this.#failed(error))
          this.startIn(waitOf(error) + this.#wait * (0.75 + Math.random() / 2));
        this.#wait = Math.min(2 * this.#wait, LONGEST_RETRY_MS);
      }
    }
    this.#isRunning = false;
  }
}

const LARGEST_BATCH = 100;

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** A commit costs far more than a row, so what comes at about the same time shares one. */
export class Batches<Item, Result> {
  readonly #write: (items: Item[]) => Promise<(Result | Error)[]>;
  readonly #gapMs: () => number;
  readonly #waiting: Waiting<Item, Result>[] = [];
  #isWriting = false;
  #writtenAt = 0;

  /** `write` gives each item's result or refusal. `gapMs` is the least time from one batch to the next. */
  constructor(write: (items: Item[]) => Promise<(Result | Error)[]>, gapMs: () => number) {
    this.#write = write;
    this.#gapMs = gapMs;
  }

  /** Settles when its batch is stored. */
  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      if (!this.#isWriting) this.#writeSoon();
    });
  }

  #writeSoon(): void {
    const isFull = this.#waiting.length >= LARGEST_BATCH;
    const wait = isFull ? 0 : this.#writtenAt + this.#gapMs() - performance.now();
    const write = (): void => void this.#writeWaiting();
    this.#isWriting = true;
    if (wait >= 1) setTimeout(write, wait);
    else setImmediate(write);
  }

  async #writeWaiting(): Promise<void> {
    const batch = this.#waiting.splice(0, LARGEST_BATCH);
    this.#writtenAt = performance.now();
    const results = await this.#write(batch.map(({ item }) => item)).catch((error: Error) =>
      batch.map(() => error),
    );
    for (const [index, result] of results.entries()) {
      if (result instanceof Error) batch[index].reject(result);
      else batch[index].resolve(result);
    }
    this.#isWriting = false;
    if (this.#waiting.length) this.#writeSoon();
  }
}

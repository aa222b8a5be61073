type Late = typeof import('./late.js');

/** Fetches `late.ts`. After a failure, each use tries again. */
export class LatePart {
  exports: Late | undefined;
  hasFailed = false;
  readonly #settled: (error?: unknown) => void;
  #loading: Promise<Late | undefined> | undefined;

  constructor(settled: (error?: unknown) => void) {
    this.#settled = settled;
  }

  load(): Promise<Late | undefined> {
    return (this.#loading ??= this.#fetch());
  }

  async #fetch(): Promise<Late | undefined> {
    try {
      this.exports = await import('./late.js');
      this.hasFailed = false;
      this.#settled();
    } catch (error) {
      this.#loading = undefined;
      this.hasFailed = true;
      this.#settled(error);
    }
    return this.exports;
  }
}

import { codeOfError, messageOf, ParlourError } from '../../core/errors.js';
import { isOutdated } from '../page/outdated.js';
import type { StatusLine } from './voice.js';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

/** Loads what comes after the first drawing. Any of it may fail, and is then tried again. */
export class LateParts {
  readonly #voice: StatusLine;
  readonly #notice: () => string;
  /** The loads that have failed, each waiting to be run again. */
  #retries: (() => void)[] = [];
  #wait = FIRST_RETRY_MS;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isConnected = false;

  constructor(voice: StatusLine, notice: () => string) {
    this.#voice = voice;
    this.#notice = notice;
  }

  connected(signal: AbortSignal): void {
    this.#isConnected = true;
    addEventListener('online', () => this.#recover(), { signal });
    signal.addEventListener('abort', () => {
      this.#isConnected = false;
      this.#stopTimer();
    });
    this.#retry();
  }

  async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      const result = await work();
      this.#recover();
      return result;
    } catch (error) {
      const notice = error instanceof ParlourError ? error.message : this.#notice();
      this.#voice.report(codeOfError(error, 'load-failed'), messageOf(error), notice);
      return undefined;
    }
  }

  /** The player has not asked for it, so only the host hears of a failure, unless it takes a reload. */
  async insist<Part>(load: () => Promise<Part>): Promise<Part> {
    for (let failures = 0; ; failures++) {
      try {
        const part = await load();
        if (failures) this.#recover();
        return part;
      } catch (error) {
        if (!failures) this.#voice.report('load-failed', messageOf(error));
        if (isOutdated()) this.#voice.warn(this.#notice());
        await new Promise<void>((resolve) => isOutdated() || this.#retryLater(resolve));
      }
    }
  }

  #retryLater(retry: () => void): void {
    this.#retries.push(retry);
    if (!this.#isConnected || this.#timer) return;
    this.#timer = setTimeout(() => this.#retry(), this.#wait);
    this.#wait = Math.min(2 * this.#wait, LONGEST_RETRY_MS);
  }

  #recover(): void {
    if (!isOutdated()) this.#voice.dismiss(this.#notice());
    this.#retry();
  }

  #retry(): void {
    this.#stopTimer();
    for (const retry of this.#retries.splice(0)) retry();
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

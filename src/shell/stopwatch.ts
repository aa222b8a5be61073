import type { Session } from './session.js';

/** Adds the time of play to a session. It needs a timer only while somebody wants the seconds. */
export class Stopwatch {
  #session: Session | undefined;
  #since = 0;
  /** The whole seconds that have been handed out. */
  #seconds = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Brings the session's `elapsed` up to now. */
  settle(): void {
    const now = Math.round(performance.now());
    if (this.#session) this.#session.elapsed += now - this.#since;
    this.#since = now;
  }

  /** Runs for `session`, or stops without one. */
  run(session?: Session, onSeconds?: (count: number) => void): void {
    this.settle();
    if (session && (session !== this.#session || !this.#timer)) {
      this.#seconds = Math.floor(session.elapsed / 1000);
    }
    this.#session = session;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (session && onSeconds) this.#wait(session, onSeconds);
  }

  #wait(session: Session, onSeconds: (count: number) => void): void {
    this.#timer = setTimeout(
      () => {
        this.settle();
        const count = Math.floor(session.elapsed / 1000) - this.#seconds;
        this.#seconds += count;
        this.#wait(session, onSeconds);
        if (count > 0) onSeconds(count);
      },
      (this.#seconds + 1) * 1000 - session.elapsed,
    );
  }
}

import { TICKS_PER_SECOND } from '../../core/rules.js';

/** After a longer gap the machine was asleep, and the player could do nothing. */
export const LONGEST_STALL_TICKS = 3 * TICKS_PER_SECOND;

/** Turns times in milliseconds into ticks. Each is counted from one origin, so no error adds up. */
export class Metronome {
  #origin = 0;
  #taken = 0;

  start(origin: number): void {
    this.#origin = origin;
    this.#taken = 0;
  }

  /** The ticks, with their fraction, that are due at `time`. Negative before the origin. */
  dueAt(time: number): number {
    return ((time - this.#origin) * TICKS_PER_SECOND) / 1000 - this.#taken;
  }

  /** Hands out the whole ticks that are due. */
  take(time: number): number {
    const count = Math.max(0, Math.floor(this.dueAt(time)));
    this.#taken += count;
    return count;
  }
}

import { clamp } from '../../core/lists.js';
import { FASTEST_BPM, SLOWEST_BPM } from '../rules/limits.js';

const MINUTE_MS = 60_000;

/** Averages a run of taps. A rest longer than the slowest beat starts a new run. */
export class TapTempo {
  #times: number[] = [];

  /** Gives the beats a minute, to a tenth, from the second tap on. */
  tap(time: number): number | undefined {
    if (time - (this.#times.at(-1) ?? time) > MINUTE_MS / SLOWEST_BPM) this.#times = [];
    const beats = this.#times.push(time) - 1;
    if (!beats) return undefined;
    return clamp(
      Math.round((10 * MINUTE_MS * beats) / (time - this.#times[0])) / 10,
      SLOWEST_BPM,
      FASTEST_BPM,
    );
  }
}

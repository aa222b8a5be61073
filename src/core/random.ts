import { hash } from './hash.js';

export type RandomState = [number, number, number, number];

const RANGE = 2 ** 32;
const WARM_UP_ROUNDS = 12;

/**
 * The sfc32 generator. Rules make one from the `RandomState` in their state, draw from it, and
 * put its `state` into the next state.
 */
export class Random {
  #state: RandomState;

  constructor(state: RandomState) {
    this.#state = state;
  }

  /** Seeds ignore letter case and outer spaces. Each `stream` gives unrelated numbers. */
  static from(seed: string, stream: string | number = ''): Random {
    const text = `${stream}:${String(seed).trim().normalize().toLowerCase()}`;
    const random = new Random([0, 1, 2, 3].map((lane) => hash(lane + text) | 0) as RandomState);
    for (let round = 0; round < WARM_UP_ROUNDS; round++) random.next();
    return random;
  }

  get state(): RandomState {
    return this.#state;
  }

  /** A whole number below 2³². */
  next(): number {
    const [first, second, third, counter] = this.#state;
    const result = (first + second + counter) | 0;
    this.#state = [
      second ^ (second >>> 9),
      (third + (third << 3)) | 0,
      (((third << 21) | (third >>> 11)) + result) | 0,
      (counter + 1) | 0,
    ];
    return result >>> 0;
  }

  /** A whole number from 0 to `bound - 1`, each equally likely. */
  below(bound: number): number {
    const fairRange = RANGE - (RANGE % bound);
    let value = this.next();
    while (value >= fairRange) value = this.next();
    return value % bound;
  }

  /** A whole number from `least` to `most`, both included. */
  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  /** A copy in an order drawn uniformly (Fisher–Yates). */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const pick = this.below(last + 1);
      [result[last], result[pick]] = [result[pick], result[last]];
    }
    return result;
  }
}

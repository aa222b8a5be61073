import { hash } from './hash.js';
import { chachaBlock } from './chacha.js';

/** Four words, or twelve for a seed that is a key. */
export type RandomState = [number, number, number, number, ...number[]];

const RANGE = 2 ** 32;
const WARM_UP_ROUNDS = 12;
/** The seed of a game that a server holds. */
const KEY = /chacha20:([\da-f]{64})/;

/**
 * The sfc32 generator, or for a seed that is a key ChaCha20, whose numbers betray no others. Rules
 * make one from the `RandomState` in their state, draw from it, and put its `state` into the next state.
 */
export class Random {
  #state: RandomState;
  #block: number[] | undefined;

  constructor(state: RandomState) {
    this.#state = state;
  }

  /** Seeds ignore letter case and outer spaces. Each `stream` gives unrelated numbers. */
  static from(seed: string, stream: string | number = ''): Random {
    const text = `${stream}:${String(seed).trim().normalize().toLowerCase()}`;
    const lanes = [0, 1, 2, 3].map((lane) => hash(lane + text) | 0);
    const key = KEY.exec(text)?.[1]
      .match(/.{8}/g)!
      .map((word) => parseInt(word, 16));
    const random = new Random((key ? [...key, 0, ...lanes.slice(1)] : lanes) as RandomState);
    for (let round = 0; round < WARM_UP_ROUNDS; round++) random.next();
    return random;
  }

  get state(): RandomState {
    return this.#state;
  }

  /** A whole number below 2³². */
  next(): number {
    if (this.#state.length > 4) return this.#nextOfCipher();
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

  /** In the place of the block's counter, the state counts words. */
  #nextOfCipher(): number {
    const drawn = this.#state[8];
    if (!this.#block || drawn % 16 === 0)
      this.#block = chachaBlock(this.#state.with(8, drawn >>> 4));
    this.#state = this.#state.with(8, drawn + 1) as RandomState;
    return this.#block[drawn % 16];
  }
}

const FIRST_CAPACITY = 1 << 12;
const WORDS = 3;
/** Stands beside the stock's 24 bits for the moves that need none of its cards. */
export const VISITED = 1 << 24;

/**
 * The positions so far, each with the cards of the stock that have been within reach there. It
 * compares whole keys, so a proof never rests on a hash.
 */
export class Seen {
  #size = 0;
  #mask = FIRST_CAPACITY - 1;
  #entries = new Int32Array(FIRST_CAPACITY * WORDS);

  /** Notes a visit, and gives what is new about it: bits of `reach`, and `VISITED` at the first. */
  visit(firstKey: number, secondKey: number, reach: number): number {
    if (this.#size * 3 > this.#mask * 2) this.#grow();
    const entries = this.#entries;
    const offset = this.#offsetOf(firstKey, secondKey);
    const known = entries[offset + 2];
    if (!known) this.#size++;
    entries[offset] = firstKey;
    entries[offset + 1] = secondKey;
    entries[offset + 2] = known | reach | VISITED;
    return (reach | VISITED) & ~known;
  }

  #offsetOf(firstKey: number, secondKey: number): number {
    const entries = this.#entries;
    const mixed = Math.imul(firstKey ^ (firstKey >>> 15), 0x9e3779b1) ^ secondKey;
    const hash = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    for (let slot = hash ^ (hash >>> 14); ; slot++) {
      const offset = (slot & this.#mask) * WORDS;
      const isSame = entries[offset] === firstKey && entries[offset + 1] === secondKey;
      if (isSame || !entries[offset + 2]) return offset;
    }
  }

  #grow(): void {
    const old = this.#entries;
    this.#entries = new Int32Array(old.length * 2);
    this.#mask = this.#mask * 2 + 1;
    for (let from = 0; from < old.length; from += WORDS) {
      if (!old[from + 2]) continue;
      const to = this.#offsetOf(old[from], old[from + 1]);
      for (let word = 0; word < WORDS; word++) this.#entries[to + word] = old[from + word];
    }
  }
}

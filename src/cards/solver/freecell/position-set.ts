import { CARDS, type Position } from './position.js';

const WORDS = CARDS / 4;
const FIRST_CAPACITY = 1024;

function hashOf(words: Int32Array, start: number): number {
  let hash = 0;
  for (let word = start; word < start + WORDS; word++) {
    hash = Math.imul(hash ^ words[word], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** Numbers positions as they come. It compares them whole, so a proof never rests on a hash. */
export class PositionSet {
  size = 0;
  #words = new Int32Array(FIRST_CAPACITY * WORDS);
  /** Open addressing. An entry is a position's number plus one. */
  #slots = new Int32Array(FIRST_CAPACITY * 2);

  /** Gives false if the position is known. */
  add({ words }: Position): boolean {
    if (this.size * WORDS === this.#words.length) this.#grow();
    const slot = this.#slotFor(words, 0);
    if (this.#slots[slot]) return false;
    this.#words.set(words, this.size * WORDS);
    this.#slots[slot] = ++this.size;
    return true;
  }

  load(number: number, position: Position): void {
    for (let word = 0; word < WORDS; word++) {
      position.words[word] = this.#words[number * WORDS + word];
    }
    position.survey();
  }

  #slotFor(words: Int32Array, start: number): number {
    const slots = this.#slots;
    const known = this.#words;
    const mask = slots.length - 1;
    for (let slot = hashOf(words, start) & mask; ; slot = (slot + 1) & mask) {
      if (!slots[slot]) return slot;
      const offset = (slots[slot] - 1) * WORDS;
      let word = 0;
      while (word < WORDS && known[offset + word] === words[start + word]) word++;
      if (word === WORDS) return slot;
    }
  }

  #grow(): void {
    const words = new Int32Array(this.#words.length * 4);
    words.set(this.#words);
    this.#words = words;
    this.#slots = new Int32Array(this.#slots.length * 4);
    for (let number = 0; number < this.size; number++) {
      this.#slots[this.#slotFor(words, number * WORDS)] = number + 1;
    }
  }
}

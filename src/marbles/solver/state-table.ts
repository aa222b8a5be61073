import { NONE } from './maze.js';

const PAGE_BITS = 12;
const PAGE_STATES = 1 << PAGE_BITS;
const FIRST_SLOTS = 1024;
const MAX_LOAD = 0.75;
/** A slot holds a state's number plus one, below some bits of its hash that spare most comparisons. */
const NUMBER_MASK = (1 << 26) - 1;

export class OutOfMemory extends Error {}

/** The bytes that some tables may still take. */
export class Allowance {
  constructor(private left: number) {}

  allocate(words: number): Int32Array {
    if (words * 4 > this.left) throw new OutOfMemory();
    this.left -= words * 4;
    try {
      return new Int32Array(words);
    } catch {
      throw new OutOfMemory();
    }
  }
}

function hashOf(words: Int32Array, first: number, length: number): number {
  let hash = 0;
  for (let word = first; word < first + length; word++) {
    hash = Math.imul(hash ^ words[word], 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** A set of packed states, numbered in the order of arrival, each with a parent, a depth and a mark. */
export class StateTable {
  size = 0;
  readonly #words: number;
  readonly #allowance: Allowance;
  /** Pages are never copied, so that growing takes no memory twice. */
  readonly #pages: Int32Array[] = [];
  #slots: Int32Array = new Int32Array(FIRST_SLOTS);

  constructor(words: number, allowance: Allowance) {
    this.#words = words;
    this.#allowance = allowance;
  }

  find(state: Int32Array): number {
    const slot = this.#slotOf(state, hashOf(state, 0, this.#words));
    return (this.#slots[slot] & NUMBER_MASK) - 1;
  }

  /** Gives false if the state is there already. Throws `OutOfMemory` if there is no room. */
  add(state: Int32Array, parent: number, depth: number, mark: number): boolean {
    const words = this.#words;
    if (this.size > this.#slots.length * MAX_LOAD) this.#growSlots();
    const hash = hashOf(state, 0, words);
    const slot = this.#slotOf(state, hash);
    if (this.#slots[slot]) return false;
    const page = (this.#pages[this.size >> PAGE_BITS] ??= this.#allowance.allocate(
      PAGE_STATES * (words + 2),
    ));
    const first = this.#offsetOf(this.size);
    for (let word = 0; word < words; word++) page[first + word] = state[word];
    page[first + words] = parent;
    page[first + words + 1] = (mark << 16) | depth;
    this.#slots[slot] = (hash & ~NUMBER_MASK) | ++this.size;
    return true;
  }

  read(node: number, into: Int32Array): void {
    const page = this.#pages[node >> PAGE_BITS];
    const first = this.#offsetOf(node);
    for (let word = 0; word < this.#words; word++) into[word] = page[first + word];
  }

  parentOf(node: number): number {
    return this.#pages[node >> PAGE_BITS][this.#offsetOf(node) + this.#words];
  }

  depthOf(node: number): number {
    return this.#pages[node >> PAGE_BITS][this.#offsetOf(node) + this.#words + 1] & 0xffff;
  }

  markOf(node: number): number {
    return this.#pages[node >> PAGE_BITS][this.#offsetOf(node) + this.#words + 1] >>> 16;
  }

  setMark(node: number, mark: number): void {
    const at = this.#offsetOf(node) + this.#words + 1;
    this.#pages[node >> PAGE_BITS][at] = (mark << 16) | this.depthOf(node);
  }

  /** The states from a node back to its root. */
  lineOf(node: number): Int32Array[] {
    const line: Int32Array[] = [];
    for (let at = node; at !== NONE; at = this.parentOf(at)) {
      line.push(new Int32Array(this.#words));
      this.read(at, line.at(-1)!);
    }
    return line;
  }

  /** Forgets the states, and keeps the memory. */
  clear(): void {
    this.size = 0;
    this.#slots.fill(0);
  }

  #offsetOf(node: number): number {
    return (node & (PAGE_STATES - 1)) * (this.#words + 2);
  }

  /** The slot that holds a state, or else the empty one where it belongs. */
  #slotOf(state: Int32Array, hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (!entry) return slot;
      if (!((entry ^ hash) & ~NUMBER_MASK) && this.#holds((entry & NUMBER_MASK) - 1, state)) {
        return slot;
      }
    }
  }

  #holds(node: number, state: Int32Array): boolean {
    const page = this.#pages[node >> PAGE_BITS];
    const first = this.#offsetOf(node);
    for (let word = 0; word < this.#words; word++) {
      if (page[first + word] !== state[word]) return false;
    }
    return true;
  }

  /** The old slots stay on the bill: nobody knows when the garbage collector will free them. */
  #growSlots(): void {
    if (this.#slots.length > NUMBER_MASK) throw new OutOfMemory();
    const slots = this.#allowance.allocate(this.#slots.length * 2);
    const mask = slots.length - 1;
    for (let node = 0; node < this.size; node++) {
      const hash = hashOf(this.#pages[node >> PAGE_BITS], this.#offsetOf(node), this.#words);
      let slot = hash & mask;
      while (slots[slot]) slot = (slot + 1) & mask;
      slots[slot] = (hash & ~NUMBER_MASK) | (node + 1);
    }
    this.#slots = slots;
  }
}

import { neighboursIn } from './grid.js';
import type { Size } from './types.js';

/**
 * A careful player's way through a layout, which may be changed under way. It reasons from one
 * number, from two overlapping numbers, and from the count of mines left.
 */
export class Survey {
  readonly known: Uint8Array;
  unknownCells: number;
  #unknownMines: number;
  /** For each cell, its unknown neighbours, and the mines among them. */
  readonly #unknown: number[];
  readonly #needed: number[];
  readonly #around: number[][];
  readonly #nearby: number[][];
  /** Numbers that have changed since they were last looked at alone, and in pairs. */
  readonly #singles: number[] = [];
  readonly #pairs = new Set<number>();

  constructor(
    size: Size,
    readonly mined: Uint8Array,
  ) {
    this.#around = neighboursIn(size);
    this.#nearby = neighboursIn(size, 2);
    this.known = new Uint8Array(mined.length);
    this.unknownCells = mined.length;
    this.#unknownMines = size.mines;
    this.#unknown = this.#around.map((cells) => cells.length);
    this.#needed = this.#around.map((cells) => cells.reduce((sum, cell) => sum + mined[cell], 0));
  }

  isNumber(cell: number): boolean {
    return this.known[cell] > this.mined[cell];
  }

  learn(cell: number): void {
    if (this.known[cell]) return;
    this.known[cell] = 1;
    this.unknownCells--;
    this.#count(cell, -1, -this.mined[cell]);
  }

  /** Lays or lifts a mine. What is known stays known, though its proof may no longer hold. */
  toggle(cell: number): void {
    const change = this.mined[cell] ? -1 : 1;
    this.mined[cell] += change;
    this.#count(cell, 0, this.known[cell] ? 0 : change);
  }

  /** Learns all that follows. Gives whether that is the whole board. */
  deduce(): boolean {
    do {
      while (this.#singles.length) this.#examine(this.#singles.pop()!);
    } while (this.#comparePairs());
    return !this.#unknownMines || this.#unknownMines === this.unknownCells;
  }

  #count(cell: number, unknown: number, mines: number): void {
    this.#unknownMines += mines;
    this.#singles.push(cell);
    for (const other of this.#around[cell]) {
      this.#unknown[other] += unknown;
      this.#needed[other] += mines;
      if (this.isNumber(other)) this.#singles.push(other);
    }
  }

  #isUnfinished(cell: number): boolean {
    return this.#unknown[cell] > 0 && this.isNumber(cell);
  }

  #examine(cell: number): void {
    if (!this.#isUnfinished(cell)) return;
    if (this.#needed[cell] && this.#needed[cell] < this.#unknown[cell]) this.#pairs.add(cell);
    else for (const other of this.#around[cell]) this.learn(other);
  }

  #comparePairs(): boolean {
    for (const cell of this.#pairs) {
      const helps = (other: number): boolean =>
        this.#isUnfinished(other) && (this.#compare(cell, other) || this.#compare(other, cell));
      if (this.#isUnfinished(cell) && this.#nearby[cell].some(helps)) return true;
      this.#pairs.delete(cell);
    }
    return false;
  }

  /** If the greater number's surplus fills the cells that only it touches, the other's own are safe. */
  #compare(greater: number, lesser: number): boolean {
    const surplus = this.#needed[greater] - this.#needed[lesser];
    if (surplus < 0) return false;
    const own = (cell: number, other: number): number[] =>
      this.#around[cell].filter((next) => !this.known[next] && !this.#around[other].includes(next));
    const mines = own(greater, lesser);
    const proven = mines.length === surplus ? [...mines, ...own(lesser, greater)] : [];
    for (const cell of proven) this.learn(cell);
    return proven.length > 0;
  }
}

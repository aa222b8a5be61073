import { ALL_DIGITS, CELLS, highestIn, HOUSES, maskOf, PEERS, SIZES } from './geometry.js';

const EMPTY = Array<number>(81).fill(0);
const OPEN = Array<number>(81).fill(ALL_DIGITS);
const HOUSES_OF = CELLS.map((cell) =>
  [...HOUSES.keys()].filter((house) => HOUSES[house].cells.includes(cell)),
);

/** A grid as a solver works on it. A filled cell has no candidates. */
export class Sheet {
  constructor(
    readonly digits = EMPTY.slice(),
    readonly candidates = OPEN.slice(),
    public emptyCount = 81,
  ) {}

  /** The digits must not clash. */
  static of(digits: readonly number[]): Sheet {
    const taken = Array<number>(HOUSES.length).fill(0);
    const sheet = new Sheet(digits.slice());
    for (let cell = 0; cell < 81; cell++) {
      if (!digits[cell]) continue;
      for (const house of HOUSES_OF[cell]) taken[house] |= maskOf(digits[cell]);
      sheet.emptyCount--;
    }
    for (let cell = 0; cell < 81; cell++) {
      const houses = HOUSES_OF[cell];
      sheet.candidates[cell] = digits[cell]
        ? 0
        : ALL_DIGITS & ~(taken[houses[0]] | taken[houses[1]] | taken[houses[2]]);
    }
    return sheet;
  }

  copy(): Sheet {
    return new Sheet(this.digits.slice(), this.candidates.slice(), this.emptyCount);
  }

  place(cell: number, digit: number): void {
    const { candidates } = this;
    const others = ~maskOf(digit);
    for (const peer of PEERS[cell]) candidates[peer] &= others;
    candidates[cell] = 0;
    this.digits[cell] = digit;
    this.emptyCount--;
  }

  /** The digits that have just one place among these cells. */
  lonesIn(cells: number[]): number {
    let once = 0;
    let twice = 0;
    for (const cell of cells) {
      twice |= once & this.candidates[cell];
      once |= this.candidates[cell];
    }
    return once & ~twice;
  }

  /** Places singles for as long as there are any. */
  fillSingles(takesNaked = true): void {
    for (let before = -1; this.emptyCount && this.emptyCount !== before;) {
      before = this.emptyCount;
      if (takesNaked) this.#fillNaked();
      if (this.emptyCount === before) this.#fillHidden();
    }
  }

  #fillNaked(): void {
    const { candidates } = this;
    for (let cell = 0; cell < 81; cell++) {
      if (SIZES[candidates[cell]] === 1) this.place(cell, highestIn(candidates[cell]));
    }
  }

  #fillHidden(): void {
    for (const { cells } of HOUSES) {
      const lones = this.lonesIn(cells);
      if (!lones) continue;
      for (const cell of cells) {
        const own = this.candidates[cell] & lones;
        if (own) this.place(cell, highestIn(own));
      }
    }
  }
}

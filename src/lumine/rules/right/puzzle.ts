import type { Random } from '../../../core/random.js';
import { bitRowsOf, flip, holds, placeOf, placesOf, widened, type BitRows } from './bit-rows.js';
import { proveByPairs, sweepAll } from './reasoning.js';
import type { Size } from './types.js';

/** The bound on the work, in runs of the sweeper, whatever the machine. */
const MOST_SWEEPS = 8000;
const TRIES_PER_STEP = 4;
const MINES_PER_NUDGE = 2;

/** How often a board of this size must need the player. */
export function stepsFor({ mines }: Size): number {
  return Math.min(Math.floor(mines / 3), 3 + Math.floor(mines / 40));
}

/** A game just after the first click, or after a step of the player's. */
interface Position {
  mined: BitRows;
  known: BitRows;
  /** The cells that no number had touched before. Mines may move among them, and no proof changes. */
  loose: BitRows;
}

/** Builds a board in the order in which it is played, and starts again where it has no way on. */
class Builder {
  readonly #size: Size;
  readonly #random: Random;
  readonly #whole: BitRows;
  #sweepsLeft = MOST_SWEEPS;

  constructor(size: Size, random: Random) {
    this.#size = size;
    this.#random = random;
    this.#whole = bitRowsOf(size, []).fill((2 ** size.columns - 1) * 2, 1, -1);
  }

  build(start: number): BitRows | undefined {
    const [known, mined] = [bitRowsOf(this.#size, [start]), bitRowsOf(this.#size, [])];
    const first = { mined, known, loose: this.#looseCells(known, mined) };
    while (this.#sweepsLeft > 0) {
      let position: Position | undefined = first;
      for (let left = stepsFor(this.#size); position && left > 0; left--) {
        position = this.#addStep(position);
      }
      const found = position && this.#finish(position);
      if (found) return found;
    }
    return undefined;
  }

  /** Scatters the loose mines until the sweeper gets stuck where the player does not. */
  #addStep(position: Position): Position | undefined {
    for (const mined of this.#scatterings(position)) {
      const known = position.known.slice();
      if (this.#sweep(mined, known)) continue;
      const loose = this.#looseCells(known, mined);
      if (proveByPairs(this.#whole, mined, known)) return { mined, known, loose };
    }
    return undefined;
  }

  /** Moves loose mines to and from where the player is stuck, until the rest can be won too. */
  #finish(position: Position): BitRows | undefined {
    const [mined] = this.#scatterings(position);
    const places = placesOf(position.loose);
    for (let left = this.#size.mines; left > 0 && this.#sweepsLeft > 0; left -= MINES_PER_NUDGE) {
      const known = position.known.slice();
      const lastStep = this.#playOut(mined, known);
      if (lastStep) return this.#isLate(lastStep) ? mined : undefined;
      const far = this.#looseCells(known, mined);
      const edge = placesOf(position.loose.map((row, y) => row & ~known[y] & ~far[y]));
      const first = this.#pick(edge);
      const second = this.#pick(places.filter((at) => holds(mined, at) !== holds(mined, first)));
      if (!first || !second) break;
      flip(mined, first);
      flip(mined, second);
    }
    return undefined;
  }

  /** Plays as far as logic goes. If that wins, gives what was known after the player's last step. */
  #playOut(mined: BitRows, known: BitRows): BitRows | undefined {
    do {
      const before = known.slice();
      if (this.#sweep(mined, known)) return before;
    } while (proveByPairs(this.#whole, mined, known));
    return undefined;
  }

  /** Nobody wants to watch the sweeper clear more than half a board at the end. */
  #isLate(known: BitRows): boolean {
    return 2 * placesOf(known).length >= this.#size.columns * this.#size.rows;
  }

  *#scatterings({ mined, loose }: Position): Generator<BitRows> {
    const places = placesOf(loose);
    const fixed = mined.map((row, y) => row & ~loose[y]);
    const count = this.#size.mines - placesOf(fixed).length;
    const tries = count && count < places.length ? TRIES_PER_STEP : 1;
    for (let tried = 0; tried < tries; tried++) {
      const scattered = fixed.slice();
      for (let laid = 0; laid < count; laid++) {
        const pick = laid + this.#random.below(places.length - laid);
        const place = places[pick];
        places[pick] = places[laid];
        places[laid] = place;
        flip(scattered, place);
      }
      yield scattered;
    }
  }

  #sweep(mined: BitRows, known: BitRows): boolean {
    this.#sweepsLeft--;
    return sweepAll(this.#whole, mined, known);
  }

  #looseCells(known: BitRows, mined: BitRows): BitRows {
    const numbers = (y: number): number => known[y] & ~mined[y];
    return this.#whole.map(
      (row, y) => row && row & ~widened(numbers(y - 1) | numbers(y) | numbers(y + 1)),
    );
  }

  /** Gives 0, which is no place, if there is none. */
  #pick(places: number[]): number {
    return places.length && places[this.#random.below(places.length)];
  }
}

/** Mines with which the sweeper gets stuck several times, and two numbers always prove a cell safe. */
export function findPuzzle(size: Size, start: number, random: Random): Uint8Array | undefined {
  const mined = new Builder(size, random).build(start);
  const cells = new Uint8Array(size.columns * size.rows);
  return mined && cells.map((_, cell) => Number(holds(mined, placeOf(size, cell))));
}

import { estimate, type Weights } from './estimate.js';
import { PositionSet } from './position-set.js';
import { AT_HOME, CARDS, fitsOn, IN_CELL, NO_CARD, ON_TABLE, Position } from './position.js';

export type Step = [card: number, target: number];

/** A best-first search that leaves out no position, so that running dry proves a game lost. */
export class Search {
  /** Set once a win has been found. Safe moves home follow each step unsaid. */
  solution: Step[] | undefined;
  readonly #weights: Weights;
  readonly #seen = new PositionSet();
  readonly #parents = [0];
  readonly #steps = [0];
  readonly #depths = [0];
  /** The positions that wait, as a linked stack for each estimate. */
  readonly #heads: number[] = [0];
  readonly #links = [-1];
  readonly #current = new Position();
  readonly #child = new Position();
  #lowest = 0;
  #parent = 0;

  constructor(start: Position, weights: Weights) {
    this.#weights = weights;
    this.#seen.add(start);
    if (start.isWon) this.solution = [];
  }

  get positions(): number {
    return this.#seen.size;
  }

  /** Goes on until `limit` positions are known. Gives true if the search has come to its end. */
  run(limit: number): boolean {
    const heads = this.#heads;
    while (!this.solution) {
      while (heads[this.#lowest] < 0) this.#lowest++;
      if (this.#lowest >= heads.length) return true;
      if (this.positions >= limit) return false;
      this.#parent = heads[this.#lowest];
      heads[this.#lowest] = this.#links[this.#parent];
      this.#seen.load(this.#parent, this.#current);
      for (let index = 0; index < this.#current.openCount; index++) {
        this.#expand(this.#current.open[index]);
      }
    }
    return true;
  }

  /** Tries each move of an open card, and of each run that ends in it. */
  #expand(top: number): void {
    const { below, heights, open, openCount, freeCells, emptyColumns } = this.#current;
    const capacity = (freeCells + 1) << emptyColumns;
    if (heights[top & 3] === top >> 2) this.#visit(top, AT_HOME);
    if (freeCells && below[top] !== IN_CELL) this.#visit(top, IN_CELL);
    for (let card = top, count = 1; count <= capacity; card = below[card], count++) {
      for (let index = 0; index < openCount; index++) {
        const target = open[index];
        if (fitsOn(card, target) && below[target] !== IN_CELL) this.#visit(card, target);
      }
      if (emptyColumns && count * 2 <= capacity && below[card] !== ON_TABLE) {
        this.#visit(card, ON_TABLE);
      }
      if (below[card] >= CARDS || !fitsOn(card, below[card])) break;
    }
  }

  #visit(card: number, target: number): void {
    const child = this.#child;
    child.copyFrom(this.#current);
    child.move(card, target);
    for (let safe = child.safeCard(); safe !== NO_CARD; safe = child.safeCard()) {
      child.move(safe, AT_HOME);
    }
    if (!this.#seen.add(child)) return;
    const number = this.positions - 1;
    const depth = this.#depths[this.#parent] + 1;
    this.#parents.push(this.#parent);
    this.#steps.push((card << 8) | target);
    this.#depths.push(depth);
    this.#enqueue(number, estimate(child, this.#weights) + depth * this.#weights.step);
    if (child.isWon) this.solution = this.#pathTo(number);
  }

  #enqueue(number: number, distance: number): void {
    const heads = this.#heads;
    while (heads.length <= distance) heads.push(-1);
    this.#links.push(heads[distance]);
    heads[distance] = number;
    if (distance < this.#lowest) this.#lowest = distance;
  }

  #pathTo(end: number): Step[] {
    const path: Step[] = [];
    for (let number = end; number; number = this.#parents[number]) {
      path.push([this.#steps[number] >> 8, this.#steps[number] & 255]);
    }
    return path.reverse();
  }
}

import { Estimator, type Weights } from './estimate.js';
import { PositionSet } from './position-set.js';
import {
  AT_HOME,
  CARDS,
  fitsOn,
  IN_CELL,
  isSafe,
  NO_CARD,
  ON_TABLE,
  Position,
  supportOf,
} from './position.js';

export type Step = [card: number, target: number];

/** A best-first search that leaves out no position, so that running dry proves a game lost. */
export class Search {
  /** Set once a win has been found. Safe moves home follow each step unsaid. */
  solution: Step[] | undefined;
  readonly #stepCost: number;
  readonly #currentEstimator: Estimator;
  readonly #childEstimator: Estimator;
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
    this.#stepCost = weights.step;
    this.#currentEstimator = new Estimator(weights);
    this.#childEstimator = new Estimator(weights);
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
      this.#currentEstimator.judge(this.#current);
      for (let index = 0; index < this.#current.baseCount; index++) {
        this.#expand(this.#current.bases[index]);
      }
    }
    return true;
  }

  /** Tries each move from the column or cell that starts with `base`. */
  #expand(base: number): void {
    const current = this.#current;
    const { below, above, heights, freeCells, emptyColumns } = current;
    let top = base;
    while (above[top] !== NO_CARD) top = above[top];
    const capacity = (freeCells + 1) << emptyColumns;
    if (heights[top & 3] === top >> 2) this.#visit(top, top, AT_HOME);
    if (freeCells && below[top] !== IN_CELL) this.#visit(top, top, IN_CELL);
    for (let card = top, count = 1; count <= capacity; card = below[card], count++) {
      const target = supportOf(card);
      if (current.isOpen(target)) this.#visit(card, top, target);
      if (current.isOpen(target ^ 3)) this.#visit(card, top, target ^ 3);
      if (emptyColumns && count * 2 <= capacity && below[card] !== ON_TABLE) {
        this.#visit(card, top, ON_TABLE);
      }
      if (below[card] >= CARDS || !fitsOn(card, below[card])) break;
    }
  }

  /** Most moves send no card home. Those need neither a copy of the position nor a full estimate. */
  #visit(card: number, top: number, target: number): void {
    const current = this.#current;
    const support = current.below[card];
    const freesSafeCard = support < CARDS && isSafe(support, current.heights);
    // Only the first position can hold safe cards that have not gone home yet.
    if (target === AT_HOME || freesSafeCard || !this.#parent)
      return this.#visitInFull(card, target);
    current.below[card] = target;
    const isNew = this.#seen.add(current);
    current.below[card] = support;
    if (isNew)
      this.#note(card, target, this.#currentEstimator.judgeMove(current, card, top, target));
  }

  #visitInFull(card: number, target: number): void {
    const child = this.#child;
    child.copyFrom(this.#current);
    child.move(card, target);
    for (let safe = child.safeCard(); safe !== NO_CARD; safe = child.safeCard()) {
      child.move(safe, AT_HOME);
    }
    if (!this.#seen.add(child)) return;
    child.survey();
    this.#note(card, target, this.#childEstimator.judge(child));
    if (child.isWon) this.solution = this.#pathTo(this.positions - 1);
  }

  /** Notes how the newest position came about, and lets it wait for its turn. */
  #note(card: number, target: number, estimate: number): void {
    const depth = this.#depths[this.#parent] + 1;
    this.#parents.push(this.#parent);
    this.#steps.push((card << 8) | target);
    this.#depths.push(depth);
    this.#enqueue(this.positions - 1, estimate + depth * this.#stepCost);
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

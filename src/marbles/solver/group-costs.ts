import { FAR } from './distances.js';
import { Matching } from './matching.js';
import type { Group, Maze } from './maze.js';

/** A cache starts small, for the many easy levels, and grows by this factor while it misses. */
const GROWTH = 8;
const FIRST_ROWS = 256;

/**
 * What one group of like marbles needs in the relaxed game: to reach its targets in each place of
 * the figure, and to have come from the start. It is a pattern database that fills as it is used.
 */
export class GroupCosts {
  /** Each row has the cost for each place, the cost from the start, and the cells plus one. */
  rows: Uint16Array;
  readonly #maze: Maze;
  readonly #group: Group;
  readonly #distances: Uint16Array;
  readonly #places: number[][];
  readonly #toTargets: Matching;
  readonly #fromStart: Matching;
  readonly #rowLength: number;
  readonly #maxBytes: number;
  #shift = Math.clz32(FIRST_ROWS) + 1;
  #misses = 0;

  /** `places` has the group's target cells for each place of the figure. */
  constructor(
    maze: Maze,
    group: Group,
    distances: Uint16Array,
    places: number[][],
    maxBytes: number,
  ) {
    this.#maze = maze;
    this.#group = group;
    this.#distances = distances;
    this.#places = places;
    this.#maxBytes = maxBytes;
    this.#toTargets = new Matching(group.targets.length, group.size);
    this.#fromStart = new Matching(group.size, group.size);
    this.#rowLength = places.length + 1 + group.size;
    this.rows = new Uint16Array(FIRST_ROWS * this.#rowLength);
  }

  /** Where the costs of a state start in `rows`, until the next call. */
  find(state: Uint8Array): number {
    const { first, size } = this.#group;
    const { rows } = this;
    let hash = 0;
    for (let index = 0; index < size; index++) {
      hash = Math.imul(hash ^ (hash >>> 15) ^ state[first + index], 0x9e3779b1);
    }
    const row = (hash >>> this.#shift) * this.#rowLength;
    const key = row + this.#rowLength - size;
    let same = 0;
    while (same < size && rows[key + same] === state[first + same] + 1) same++;
    if (same === size) return row;
    if (this.#grow()) return this.find(state);
    this.#fill(row, state);
    return row;
  }

  #grow(): boolean {
    const { length, byteLength } = this.rows;
    if (++this.#misses * this.#rowLength < length || byteLength * GROWTH > this.#maxBytes) {
      return false;
    }
    this.rows = new Uint16Array(length * GROWTH);
    this.#shift -= Math.log2(GROWTH);
    return true;
  }

  #fill(row: number, state: Uint8Array): void {
    const { first, size } = this.#group;
    const { rows } = this;
    let at = row;
    for (const targets of this.#places) rows[at++] = this.#costTo(targets, state);
    rows[at++] = this.#costFromStart(state);
    for (let index = 0; index < size; index++) rows[at++] = state[first + index] + 1;
  }

  #costTo(targets: number[], state: Uint8Array): number {
    const { first, size } = this.#group;
    const { length } = this.#maze.cells;
    const { costs } = this.#toTargets;
    for (let marble = 0; marble < size; marble++) {
      const from = state[first + marble] * length;
      for (let target = 0; target < targets.length; target++) {
        costs[target * size + marble] = this.#distances[from + targets[target]];
      }
    }
    return Math.min(FAR, this.#toTargets.leastCost());
  }

  #costFromStart(state: Uint8Array): number {
    const { first, size } = this.#group;
    const { start, cells } = this.#maze;
    const { costs } = this.#fromStart;
    for (let origin = 0; origin < size; origin++) {
      const from = start[first + origin] * cells.length;
      for (let marble = 0; marble < size; marble++) {
        costs[origin * size + marble] = this.#distances[from + state[first + marble]];
      }
    }
    return Math.min(FAR, this.#fromStart.leastCost());
  }
}

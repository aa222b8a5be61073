import { FAR } from './distances.js';
import { GroupCosts } from './group-costs.js';
import type { Maze } from './maze.js';
import { Mover } from './mover.js';
import type { Place } from './places.js';

/** A mover that also knows, for each state it makes, the least pushes to the figure and from the start. */
export class Explorer extends Mover {
  /** The estimates for the state of the latest `weigh` or `visit`. */
  toGoal = 0;
  fromStart = 0;
  /** The number of states visited: a measure of work that is the same on every machine. */
  steps = 0;
  readonly #groupOf: number[];
  readonly #costs: GroupCosts[];
  readonly #placeCount: number;
  /** For each group: the costs of all the other groups in `state`, laid out like a row of costs. */
  readonly #others: Int32Array;
  readonly #totals: Int32Array;
  /** The places that cost at most one more than the nearest, and the least that a child costs in any other. */
  readonly #shortlist: Int32Array;
  #shortlistLength = 0;
  #outsidersLeast = 0;

  constructor(maze: Maze, distances: Uint16Array, places: Place[], cacheBytes: number) {
    super(maze);
    const largeGroups = maze.groups.filter(({ size }) => size > 2).length;
    this.#groupOf = maze.groupOf;
    this.#placeCount = places.length;
    this.#costs = maze.groups.map((group, index) => {
      const share = cacheBytes / (group.size > 2 ? largeGroups : maze.groups.length) / 2;
      const targets = places.map((place) => place[index]);
      return new GroupCosts(maze, group, distances, targets, share);
    });
    this.#totals = new Int32Array(places.length + 1);
    this.#shortlist = new Int32Array(places.length);
    this.#others = new Int32Array(this.#totals.length * maze.groups.length);
  }

  /** Estimates `state`, and prepares for visits to its children. */
  weigh(): void {
    const totals = this.#totals;
    const others = this.#others;
    const { length } = totals;
    for (let index = 0; index < length; index++) totals[index] = 0;
    for (let group = 0; group < this.#costs.length; group++) {
      const row = this.#costs[group].find(this.state);
      const { rows } = this.#costs[group];
      for (let index = 0; index < length; index++) {
        totals[index] += others[group * length + index] = rows[row + index];
      }
    }
    for (let first = 0; first < others.length; first += length) {
      for (let index = 0; index < length; index++) {
        others[first + index] = totals[index] - others[first + index];
      }
    }
    this.fromStart = totals[length - 1];
    this.#rankPlaces();
  }

  /** Makes and estimates the child that a listed move leads to. */
  visit(move: number): void {
    this.apply(move);
    const group = this.#groupOf[this.marbles[move]];
    const row = this.#costs[group].find(this.child);
    const { rows } = this.#costs[group];
    const others = this.#others;
    const places = this.#placeCount;
    const first = group * (places + 1);
    let least = FAR;
    for (let index = 0; index < this.#shortlistLength; index++) {
      const place = this.#shortlist[index];
      least = Math.min(least, others[first + place] + rows[row + place]);
    }
    for (let place = 0; least > this.#outsidersLeast && place < places; place++) {
      least = Math.min(least, others[first + place] + rows[row + place]);
    }
    this.toGoal = least;
    this.fromStart = others[first + places] + rows[row + places];
    this.steps++;
  }

  #rankPlaces(): void {
    const totals = this.#totals;
    let least = FAR;
    let length = 0;
    for (let place = 0; place < this.#placeCount; place++) least = Math.min(least, totals[place]);
    for (let place = 0; place < this.#placeCount; place++) {
      if (totals[place] <= least + 1) this.#shortlist[length++] = place;
    }
    this.toGoal = least;
    this.#shortlistLength = length;
    this.#outsidersLeast = length < this.#placeCount ? least + 1 : FAR;
  }
}

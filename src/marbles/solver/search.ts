import { clamp } from '../../core/lists.js';
import { findFigure } from '../rules/figure.js';
import type { Push } from '../rules/types.js';
import { Beam } from './beam.js';
import { FAR, relaxedDistances } from './distances.js';
import { Explorer } from './explorer.js';
import { DONE, Front } from './front.js';
import { Incumbent } from './incumbent.js';
import { Maze, type Position } from './maze.js';
import { buildablePlaces, isReversible, placesOf, stateOf } from './places.js';
import { Allowance, OutOfMemory, StateTable } from './state-table.js';

/** Shares of the memory cap. The rest is left to the engine itself. */
const MEMORY_SHARES = { fronts: 0.64, beam: 0.14, cache: 0.08 };
const SLICE_STEPS = 5000;
/** The arithmetic that the matchings of one slice may take. */
const SLICE_OPERATIONS = 20_000_000;
const FIRST_WIDTH = 50;
const WIDTH_GROWTH = 3;

/** The beams' share of the work, by the gap between the bounds: a proof in reach gets nearly all. */
function beamShare(gap: number): number {
  return gap > 8 ? 0.5 : gap > 2 ? 0.12 : 0.04;
}

/** With dozens of like marbles each step is slow, and a slice must still end soon. */
function sliceStepsOf({ groups }: Maze, places: number): number {
  const costs = groups.map(({ size, targets }) => size ** 3 + places * size * targets.length ** 2);
  return clamp(Math.floor(SLICE_OPERATIONS / Math.max(...costs)), 1, SLICE_STEPS);
}

/** An exact search that raises the lower bound, in turns with ever wider beams that lower the upper one. */
export class Search {
  readonly #explorer: Explorer;
  readonly #best: Incumbent;
  readonly #fronts: Front[];
  readonly #sliceSteps: number;
  #active: Front | undefined;
  #beams: Generator<void, void, void> | undefined;
  #beamSteps = 0;

  constructor(position: Position, memory: number, maxMoves = FAR) {
    const maze = new Maze(position);
    const distances = relaxedDistances(maze);
    // A figure that stands at the start counts only after a push, so the two ends may not meet at once.
    const twoWay = isReversible(maze) && !findFigure(position.marbles, position.figure);
    const reachable = placesOf(maze, distances);
    const places = twoWay ? buildablePlaces(maze, reachable) : reachable;
    const explorer = new Explorer(maze, distances, places, memory * MEMORY_SHARES.cache);
    const best = new Incumbent(Math.min(maxMoves + 1, FAR));
    const allowance = new Allowance(memory * MEMORY_SHARES.fronts);
    const frontFrom = (roots: Int32Array[], backwards: boolean): Front =>
      new Front(new StateTable(maze.words, allowance), roots, backwards, explorer, best);
    const forward = frontFrom([new Int32Array(maze.start.buffer)], false);
    if (twoWay) {
      const goals = places.map((place) => stateOf(maze, place));
      forward.opposite = frontFrom(goals, true);
      forward.opposite.opposite = forward;
    }
    this.#explorer = explorer;
    this.#best = best;
    this.#sliceSteps = sliceStepsOf(maze, places.length);
    this.#active = forward;
    this.#fronts = forward.opposite ? [forward.opposite, forward] : [forward];
    this.#beams = this.#widen(new Beam(explorer, best, new Allowance(memory * MEMORY_SHARES.beam)));
  }

  get steps(): number {
    return this.#explorer.steps;
  }

  /** The length of the best solution so far. */
  get moves(): number | null {
    return this.#best.line ? this.#best.moves : null;
  }

  /** No solution is shorter than this. */
  get lowerBound(): number {
    const thresholds = this.#fronts.map(({ threshold }) => threshold);
    if (thresholds.includes(DONE)) return this.#best.moves;
    return Math.min(this.#best.moves, Math.ceil((thresholds[0] + thresholds.at(-1)!) / 2));
  }

  /** Whether the best solution is the shortest, or else that there is none. */
  get isProven(): boolean {
    return this.lowerBound === this.#best.moves;
  }

  /** Whether it is proven, or out of memory. */
  get isOver(): boolean {
    return this.isProven || (!this.#active && !this.#beams);
  }

  solution(): Push[] | null {
    const { line } = this.#best;
    if (!line) return null;
    return line.slice(1).map((state, index) => this.#explorer.pushBetween(line[index], state));
  }

  /** Works for a few milliseconds. */
  advance(): void {
    const share = beamShare(this.#best.moves - this.lowerBound);
    const isBeamsTurn = !!this.#beams && (!this.#active || this.#beamSteps < this.steps * share);
    try {
      if (isBeamsTurn) this.#advanceBeams();
      else this.#advanceFronts();
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      if (isBeamsTurn) this.#beams = undefined;
      else this.#active = undefined;
    }
  }

  #advanceFronts(): void {
    const lastStep = this.steps + this.#sliceSteps;
    while (this.steps < lastStep && !this.isProven) {
      const front = this.#active!;
      front.advance(lastStep);
      const { opposite, table, isBetweenThresholds } = front;
      if (isBetweenThresholds && opposite && opposite.table.size <= table.size) {
        this.#active = opposite;
      }
    }
  }

  #advanceBeams(): void {
    const before = this.steps;
    while (this.#beams && this.steps < before + this.#sliceSteps) {
      if (this.#beams.next().done) this.#beams = undefined;
    }
    this.#beamSteps += this.steps - before;
  }

  *#widen(beam: Beam): Generator<void, void, void> {
    for (let width = FIRST_WIDTH; width < 2 ** 24; width *= WIDTH_GROWTH) {
      for (const front of this.#fronts) yield* beam.run(front, width, this.#sliceSteps);
    }
  }
}

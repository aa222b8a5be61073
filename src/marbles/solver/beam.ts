import type { Explorer } from './explorer.js';
import type { Front } from './front.js';
import type { Incumbent } from './incumbent.js';
import { NONE } from './maze.js';
import { StateTable, type Allowance } from './state-table.js';

/** About the most steps that one state takes. */
const STEPS_PER_STATE = 78;
/** A beam that has come no nearer for so many pushes is going round in circles. */
const PATIENCE = 30;

/** Finds solutions without proof: at each depth it keeps only the states that look nearest. */
export class Beam {
  readonly #explorer: Explorer;
  readonly #best: Incumbent;
  readonly #trail: StateTable;
  readonly #candidates: StateTable;
  /** How many candidates there are of each estimate, and the estimate that is too high to get in. */
  #counts: number[] = [];
  #cutoff = 0;
  #belowCutoff = 0;

  constructor(explorer: Explorer, best: Incumbent, allowance: Allowance) {
    this.#explorer = explorer;
    this.#best = best;
    this.#trail = new StateTable(explorer.stateWords.length, allowance);
    this.#candidates = new StateTable(explorer.stateWords.length, allowance);
  }

  /** Goes the way of `front`, and ends in whatever the opposite front has reached. */
  *run(front: Front, width: number, sliceSteps: number): Generator<void, void, void> {
    const pauseEvery = Math.floor(sliceSteps / STEPS_PER_STATE) || 1;
    const trail = this.#trail;
    trail.clear();
    for (const root of front.roots) trail.add(root, NONE, 0, 0);
    let nearest = Infinity;
    for (let first = 0, stalled = 0; first < trail.size && stalled < PATIENCE; stalled++) {
      this.#candidates.clear();
      this.#counts = [];
      this.#cutoff = this.#best.moves;
      this.#belowCutoff = 0;
      for (; first < trail.size; first++) {
        this.#expand(front, first, width);
        if (first % pauseEvery === 0) yield;
      }
      this.#keepBest(width);
      const least = this.#counts.findIndex(Boolean);
      if (least < nearest) [nearest, stalled] = [least, 0];
    }
  }

  #expand(front: Front, node: number, width: number): void {
    const explorer = this.#explorer;
    const trail = this.#trail;
    const depth = trail.depthOf(node) + 1;
    trail.read(node, explorer.stateWords);
    explorer.weigh();
    const count = explorer.list(front.backwards);
    for (let move = 0; move < count; move++) {
      explorer.visit(move);
      const estimate = front.remaining();
      if (estimate >= this.#cutoff || depth + estimate >= this.#best.moves) continue;
      front.meet(trail, node);
      if (trail.find(explorer.childWords) !== NONE) continue;
      if (this.#candidates.add(explorer.childWords, node, depth, estimate)) {
        this.#count(estimate, width);
      }
    }
  }

  #count(estimate: number, width: number): void {
    const counts = this.#counts;
    while (counts.length <= estimate) counts.push(0);
    counts[estimate]++;
    if (++this.#belowCutoff < width) return;
    this.#cutoff = Math.min(this.#cutoff, counts.length);
    while (this.#belowCutoff >= width) this.#belowCutoff -= counts[--this.#cutoff];
  }

  #keepBest(width: number): void {
    const candidates = this.#candidates;
    const state = this.#explorer.stateWords;
    let roomAtCutoff = width - this.#belowCutoff;
    for (let node = 0; node < candidates.size; node++) {
      const estimate = candidates.markOf(node);
      if (estimate > this.#cutoff || (estimate === this.#cutoff && roomAtCutoff-- <= 0)) continue;
      candidates.read(node, state);
      this.#trail.add(state, candidates.parentOf(node), candidates.depthOf(node), 0);
    }
  }
}

import { FAR } from './distances.js';
import type { Explorer } from './explorer.js';
import type { Incumbent } from './incumbent.js';
import { NONE } from './maze.js';
import type { StateTable } from './state-table.js';

/** The mark of a state that has no children left to store. */
export const DONE = 0xffff;

/**
 * One side of the exact search. Alone it is A*. With an opposite it is BAE*: a state's priority also
 * counts how far the opposite estimate falls short of its known depth.
 *
 * Expansion is partial: a child is stored only once the threshold has reached its priority, and a
 * state's mark says when it is due again. So the table needs no queue beside it.
 */
export class Front {
  opposite: Front | undefined;
  /** Every state of a lower priority has been expanded. */
  threshold = 0;
  #nextThreshold = DONE;
  #cursor = 0;

  constructor(
    readonly table: StateTable,
    readonly roots: Int32Array[],
    readonly backwards: boolean,
    private readonly explorer: Explorer,
    private readonly best: Incumbent,
  ) {
    for (const root of roots) {
      explorer.stateWords.set(root);
      explorer.weigh();
      if (this.remaining() < FAR) table.add(root, NONE, 0, this.remaining());
    }
  }

  get isBetweenThresholds(): boolean {
    return this.#cursor === 0;
  }

  /** The estimate from the explorer's latest state to where this side is heading. */
  remaining(): number {
    return this.backwards ? this.explorer.fromStart : this.explorer.toGoal;
  }

  /** Tests whether the explorer's child, a child of `node` in `table`, completes a solution. */
  meet(table: StateTable, node: number): void {
    const { explorer, opposite } = this;
    const mayMeet = opposite
      ? explorer.toGoal + explorer.fromStart <= opposite.threshold || !this.remaining()
      : !explorer.toGoal;
    if (mayMeet) this.best.offer(table, node, explorer.childWords, opposite?.table, this.backwards);
  }

  /** Works until the threshold rises, or the explorer has made `lastStep`. */
  advance(lastStep: number): void {
    const { table, explorer } = this;
    for (; this.#cursor < table.size; this.#cursor++) {
      if (explorer.steps >= lastStep) return;
      if (table.markOf(this.#cursor) === this.threshold) this.#expand(this.#cursor);
      this.#nextThreshold = Math.min(this.#nextThreshold, table.markOf(this.#cursor));
    }
    this.threshold = this.#nextThreshold;
    this.#nextThreshold = DONE;
    this.#cursor = 0;
  }

  #priority(depth: number): number {
    const { toGoal, fromStart } = this.explorer;
    if (!this.opposite) return depth + toGoal;
    return 2 * depth + (this.backwards ? fromStart - toGoal : toGoal - fromStart);
  }

  #expand(node: number): void {
    const { table, explorer, threshold, best } = this;
    const depth = table.depthOf(node) + 1;
    table.read(node, explorer.stateWords);
    explorer.weigh();
    const isFirstTime = this.#priority(depth - 1) === threshold;
    const count = explorer.list(this.backwards);
    let due = DONE;
    for (let move = 0; move < count; move++) {
      explorer.visit(move);
      if (depth + this.remaining() >= best.moves) continue;
      if (isFirstTime) this.meet(table, node);
      const priority = this.#priority(depth);
      if (priority === threshold) table.add(explorer.childWords, node, depth, threshold);
      else if (priority > threshold && priority < due) due = priority;
    }
    table.setMark(node, due);
  }
}

import { NONE } from './maze.js';
import type { StateTable } from './state-table.js';

/** The best solution so far, as the states from the start to the figure. */
export class Incumbent {
  line: Int32Array[] | undefined;

  /** Only solutions of fewer than `moves` pushes are of interest. */
  constructor(public moves: number) {}

  /**
   * Takes the way through `child`, a child of `node`, if it is shorter. It goes on to a root of
   * `other`; without that table, `child` is the figure itself.
   */
  offer(
    own: StateTable,
    node: number,
    child: Int32Array,
    other: StateTable | undefined,
    backwards: boolean,
  ): void {
    const met = other ? other.find(child) : 0;
    if (met === NONE) return;
    const moves = own.depthOf(node) + 1 + (other?.depthOf(met) ?? 0);
    if (moves >= this.moves) return;
    const line = [...own.lineOf(node).reverse(), ...(other?.lineOf(met) ?? [child.slice()])];
    this.moves = moves;
    this.line = backwards ? line.reverse() : line;
  }
}

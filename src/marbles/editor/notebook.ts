import type { Puzzle } from '../rules/types.js';
import type { MarblesSolution } from '../solver/solve.js';
import { verdictOn, type Verdict } from '../solver/verdict.js';

export interface Entry extends Omit<MarblesSolution, 'steps'> {
  /** The limit that the last search in the background has tried to meet. */
  triedLimit?: number;
}

const BLANK: Entry = {
  moves: null,
  solution: null,
  lowerBound: 1,
  optimal: false,
  impossible: false,
};

function keyOf({ map, figure }: Puzzle): string {
  return `${map}/${figure}`;
}

/** What the solver and the author's trials have shown about levels. It holds for any limit. */
export class Notebook {
  readonly #entries = new Map<string, Entry>();

  entryOf(puzzle: Puzzle): Entry {
    return this.#entries.get(keyOf(puzzle)) ?? BLANK;
  }

  /** Undefined while a search is due. */
  verdictOn(puzzle: Puzzle): Verdict | undefined {
    const entry = this.entryOf(puzzle);
    const verdict = verdictOn(puzzle, entry);
    return verdict === 'undecided' && entry.triedLimit !== puzzle.limit ? undefined : verdict;
  }

  /** Keeps the shorter solution and the higher bound. A search that was stopped has only its length. */
  add(puzzle: Puzzle, found: Partial<Entry>): void {
    const known = this.entryOf(puzzle);
    const isBetter = found.moves && found.moves < (known.moves ?? Infinity);
    const { moves = null, solution = null } = isBetter ? found : known;
    const lowerBound = Math.max(known.lowerBound, found.lowerBound ?? 1);
    this.#entries.set(keyOf(puzzle), {
      solution,
      moves,
      lowerBound,
      optimal: moves === lowerBound,
      impossible: known.impossible || !!found.impossible,
      triedLimit: found.triedLimit ?? known.triedLimit,
    });
  }
}

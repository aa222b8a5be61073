import type { Question, Solving } from '../analysis.js';
import { Deal } from './deal.js';
import { Search } from './search.js';
import { movesOf } from './translate.js';

/** About 50 bytes each. */
export const DEFAULT_BUDGET = 2_000_000;
const SLICE = 4000;
/** A search that has come this far first asks whether easier rules could win at all. */
const LONG_SEARCH = 40_000;

export function* job({ state, budget = DEFAULT_BUDGET }: Question): Solving {
  let positions = 0;
  /** Gives whether the search has ended before the total has reached `limit`. */
  function* advance(search: Search, limit: number): Generator<number, boolean, void> {
    for (;;) {
      const before = search.positions;
      const hasEnded = search.run(before + Math.min(SLICE, Math.min(limit, budget) - positions));
      positions += search.positions - before;
      if (hasEnded || positions >= Math.min(limit, budget)) return hasEnded;
      yield positions;
    }
  }

  if (state.resigned) return { verdict: 'impossible', positions };
  const deal = new Deal(state);
  const search = new Search(deal);
  if (!(yield* advance(search, LONG_SEARCH)) && !deal.isStockOpen) {
    const eased = new Search(new Deal(state, true));
    if ((yield* advance(eased, 4 * LONG_SEARCH)) && !eased.solution)
      return { verdict: 'impossible', positions };
  }
  if (!search.solution && !(yield* advance(search, budget)))
    return { verdict: 'unknown', positions };
  if (!search.solution) return { verdict: 'impossible', positions };
  return { verdict: 'winnable', moves: movesOf(state, deal, search.solution), positions };
}

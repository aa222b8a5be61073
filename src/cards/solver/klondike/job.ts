import type { Question, Solving } from '../analysis.js';
import { Deal } from './deal.js';
import { Search } from './search.js';
import { movesOf } from './translate.js';

/** About 50 bytes each. */
export const DEFAULT_BUDGET = 2_000_000;
const SLICE = 4000;

export function* job({ state, budget = DEFAULT_BUDGET }: Question): Solving {
  if (state.resigned) return { verdict: 'impossible', positions: 0 };
  const deal = new Deal(state);
  const search = new Search(deal);
  while (!search.run(Math.min(search.positions + SLICE, budget))) {
    if (search.positions >= budget) return { verdict: 'unknown', positions: search.positions };
    yield search.positions;
  }
  const { solution, positions } = search;
  if (!solution) return { verdict: 'impossible', positions };
  return { verdict: 'winnable', moves: movesOf(state, deal, solution), positions };
}

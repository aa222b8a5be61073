import type { Question, Solving } from '../analysis.js';
import { STRATEGIES } from './estimate.js';
import { Search } from './search.js';
import { movesOf, positionOf } from './translate.js';

/** About 100 bytes each. */
export const DEFAULT_BUDGET = 2_000_000;
/** The positions that a strategy may add before the next has its turn. */
const TURN = 1500;
/** Past this many positions only the first strategy goes on, since a proof needs just one. */
const RIVALRY = 60_000;

/** Lets the strategies take turns, and yields the number of positions so far. */
export function* job({ state, budget = DEFAULT_BUDGET }: Question): Solving {
  let positions = 0;
  if (state.resigned) return { verdict: 'impossible', positions };
  const start = positionOf(state);
  const searches: Search[] = [];
  for (let turn = 0; positions < budget; turn++) {
    const index = turn && searches[0].positions > RIVALRY ? 0 : turn % STRATEGIES.length;
    const search = (searches[index] ??= new Search(start, STRATEGIES[index]));
    const before = search.positions;
    const hasEnded = search.run(before + Math.min(TURN, budget - positions));
    positions += search.positions - before;
    if (search.solution) {
      return { verdict: 'winnable', moves: movesOf(state, search.solution), positions };
    }
    if (hasEnded) return { verdict: 'impossible', positions };
    yield positions;
  }
  return { verdict: 'unknown', positions };
}

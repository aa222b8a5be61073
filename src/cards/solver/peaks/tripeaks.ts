import type { CardMove } from '../../rules/table-rules.js';
import { areNeighbours, PLACES } from '../../rules/tripeaks.js';
import type { Question, Solving } from '../analysis.js';
import { DRAW, ranksIn, solve, survey } from './search.js';

interface Position {
  left: number;
  /** The rank on top of the waste. */
  top: number;
  drawn: number;
}

export function job({ state, budget = 1_000_000 }: Question): Solving {
  const { ranks, left, freeIn } = survey(state, PLACES);
  const stock = ranksIn(state, 'stock').reverse();

  function successors({ left, top, drawn }: Position): [CardMove, Position][] {
    const plays = freeIn(left)
      .filter((index) => areNeighbours(ranks[index], top))
      .map((index): [CardMove, Position] => [
        { type: 'move', from: PLACES[index].name, to: 'waste', count: 1 },
        { left: left ^ (1 << index), top: ranks[index], drawn },
      ]);
    if (drawn < stock.length) plays.push([DRAW, { left, top: stock[drawn], drawn: drawn + 1 }]);
    return plays;
  }

  return solve<Position>(
    {
      start: { left, top: ranksIn(state, 'waste').at(-1)!, drawn: 0 },
      successors,
      keyOf: (position) => position.left * 16 + position.top,
      spent: ({ drawn }) => drawn,
    },
    budget,
  );
}

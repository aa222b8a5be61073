import { drop, openColumns, type State } from './rules.js';

/** How many discs it looks ahead. */
const DEPTHS = { gentle: 1, steady: 2, sharp: 4 };

/** For the side that has just moved: above 0 if it can force a win, the sooner the higher. */
function worth(state: State, depth: number): number {
  if (state.line.length) return depth;
  const replies = depth > 1 ? openColumns(state) : [];
  return replies.length
    ? -Math.max(...replies.map((column) => worth(drop(state, column), depth - 1)))
    : 0;
}

export function bestColumn(state: State): number {
  const columns = state.liking.filter((column) => openColumns(state).includes(column));
  const worths = columns.map((column) => worth(drop(state, column), DEPTHS[state.strength]));
  return columns[worths.indexOf(Math.max(...worths))];
}

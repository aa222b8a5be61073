import type { CardMove, CardState } from '../rules/table-rules.js';

/** `impossible` is always a proof. `positions` is how many the search has looked at. */
export type CardAnalysis = { positions: number } & (
  { verdict: 'winnable'; moves: CardMove[] } | { verdict: 'impossible' | 'unknown' }
);

export interface Question {
  state: CardState;
  /** The most positions to look at. */
  budget?: number;
}

/** Yields the number of positions so far. */
export type Solving = Generator<number, CardAnalysis, void>;

import { CARDS, fitsOn, IN_CELL, NO_CARD, ON_TABLE, type Position } from './position.js';

/** What each feature of a position adds to its distance from a win. */
export interface Weights {
  inPlay: number;
  /** A card that lies above one of lower rank. */
  blocker: number;
  /** A card that does not fit on the one below it. */
  misfit: number;
  /** A card above one that could go home next. */
  burying: number;
  cell: number;
  column: number;
  /** No cell and no column is free. */
  cramped: number;
  /** A move made so far. */
  step: number;
}

/** Fitted by hill climbing on deals from 100,001 on. Each wins deals on which the others stray. */
export const STRATEGIES: Weights[] = [
  { inPlay: 6, blocker: 8, misfit: 5, burying: 2, cell: 8, column: 8, cramped: 6, step: 2 },
];

export function estimate({ below, above, heights }: Position, weights: Weights): number {
  let total = 0;
  let occupied = 0;
  for (let base = 0; base < CARDS; base++) {
    if (below[base] === IN_CELL) {
      total += weights.cell + weights.inPlay;
      occupied++;
    }
    if (below[base] !== ON_TABLE) continue;
    total += weights.column + weights.inPlay;
    occupied++;
    let lowest = base >> 2;
    let wanted = heights[base & 3] === lowest ? 1 : 0;
    for (let card = above[base]; card !== NO_CARD; card = above[card]) {
      const rank = card >> 2;
      total += weights.inPlay + wanted * weights.burying;
      if (rank > lowest) total += weights.blocker;
      else lowest = rank;
      if (!fitsOn(card, below[card])) total += weights.misfit;
      if (heights[card & 3] === rank) wanted++;
    }
  }
  return occupied === 12 ? total + weights.cramped : total;
}

import {
  AT_HOME,
  CARDS,
  CELL_COUNT,
  COLUMN_COUNT,
  fitsOn,
  IN_CELL,
  NO_CARD,
  type Position,
} from './position.js';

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

/** Fitted on deals from 100,001 on. Each wins deals on which the others stray. */
export const STRATEGIES: Weights[] = [
  { inPlay: 8, blocker: 4, misfit: 4, burying: 3, cell: 8, column: 6, cramped: 6, step: 1 },
  { inPlay: 3, blocker: 4, misfit: 14, burying: 0, cell: 14, column: 5, cramped: 6, step: 2 },
  { inPlay: 6, blocker: 7, misfit: 2, burying: 2, cell: 6, column: 5, cramped: 5, step: 3 },
  { inPlay: 9, blocker: 8, misfit: 5, burying: 0, cell: 11, column: 4, cramped: 0, step: 3 },
];

/** Judges positions. After `judge`, each move from that position is judged by its difference alone. */
export class Estimator {
  readonly #weights: Weights;
  /** For each card, of its column from the ground up to it: cost, lowest rank, cards due at home. */
  readonly #costs = new Int32Array(AT_HOME);
  readonly #lowest = new Uint8Array(CARDS);
  readonly #due = new Uint8Array(CARDS);
  #total = 0;

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  judge(position: Position): number {
    const { below, bases, baseCount } = position;
    this.#total = 0;
    for (let index = 0; index < baseCount; index++) {
      this.#total += this.#costOfRun(position, bases[index], below[bases[index]], true);
    }
    return this.#total + (baseCount === CELL_COUNT + COLUMN_COUNT ? this.#weights.cramped : 0);
  }

  /** The judged position, after the run from `card` up to `top` has gone to a target in play. */
  judgeMove(position: Position, card: number, top: number, target: number): number {
    const support = position.below[card];
    const lifted = this.#costs[top] - this.#costs[support];
    const laid = this.#costOfRun(position, card, target, false);
    const free = position.freeCells + position.emptyColumns + (support < CARDS ? 0 : 1);
    const isCramped = free === (target < CARDS ? 0 : 1);
    return this.#total - lifted + laid + (isCramped ? this.#weights.cramped : 0);
  }

  /** What a card and all above it cost if they lie on `support`. */
  #costOfRun({ above, heights }: Position, first: number, support: number, notes: boolean): number {
    const { inPlay, burying, blocker, misfit, cell, column } = this.#weights;
    const isOnCard = support < CARDS;
    let cost = isOnCard ? 0 : support === IN_CELL ? cell : column;
    let lowest = isOnCard ? this.#lowest[support] : first >> 2;
    let due = isOnCard ? this.#due[support] : 0;
    for (let card = first, below = support; card !== NO_CARD; below = card, card = above[card]) {
      const rank = card >> 2;
      // Sums in place of branches, which the processor could not predict.
      const isMisfit = Number(below < CARDS) & Number(!fitsOn(card, below));
      cost += inPlay + due * burying + Number(rank > lowest) * blocker + isMisfit * misfit;
      lowest = Math.min(lowest, rank);
      due += Number(heights[card & 3] === rank);
      if (!notes) continue;
      this.#costs[card] = cost;
      this.#lowest[card] = lowest;
      this.#due[card] = due;
    }
    return cost;
  }
}

/**
 * For the search, a card is `4 × (rank − 1) + suit`, and a position says for each card what it lies
 * on. That is the same whichever column or cell holds what, and a move changes one entry.
 */
export const CARDS = 52;
export const ON_TABLE = 52;
export const IN_CELL = 53;
export const AT_HOME = 54;
export const NO_CARD = 255;
export const CELL_COUNT = 4;
export const COLUMN_COUNT = 8;

/** The suits are clubs, diamonds, hearts and spades, so the two middle ones are red. */
function colourOf(card: number): number {
  return (card ^ (card >> 1)) & 1;
}

/** One of the two cards on which a card fits. The other is this one `^ 3`. */
export function supportOf(card: number): number {
  return (card | 3) + 1 + (colourOf(card) ^ 1);
}

export function fitsOn(card: number, below: number): boolean {
  return (below & ~3) + colourOf(below) === supportOf(card);
}

/** Whether a card can go home, and no card in play could still need to lie on it. */
export function isSafe(card: number, heights: Uint8Array): boolean {
  const rank = card >> 2;
  if (heights[card & 3] !== rank) return false;
  return rank < 2 || (heights[(card & 3) ^ 1] >= rank && heights[(card & 3) ^ 2] >= rank);
}

/** A position with what follows from it. One is filled again and again, to spare the collector. */
export class Position {
  readonly below = new Uint8Array(CARDS);
  readonly words = new Int32Array(this.below.buffer);
  readonly above = new Uint8Array(CARDS + 4);
  readonly #aboveWords = new Int32Array(this.above.buffer);
  /** The cards at home in each suit. */
  readonly heights = new Uint8Array(4);
  /** The lowest card of each column and cell in use, and how many there are. */
  readonly bases = new Uint8Array(COLUMN_COUNT + CELL_COUNT);
  baseCount = 0;
  freeCells = 0;
  emptyColumns = 0;

  /** Derives all else from `below`. */
  survey(): void {
    const { below, above, heights, bases } = this;
    let baseCount = 0;
    let cells = 0;
    for (let word = 0; word < this.#aboveWords.length; word++) this.#aboveWords[word] = -1;
    heights[0] = heights[1] = heights[2] = heights[3] = 0;
    for (let card = 0; card < CARDS; card++) {
      const support = below[card];
      above[support] = card;
      if (support < CARDS) continue;
      if (support === AT_HOME) heights[card & 3]++;
      else bases[baseCount++] = card;
      if (support === IN_CELL) cells++;
    }
    this.baseCount = baseCount;
    this.freeCells = CELL_COUNT - cells;
    this.emptyColumns = COLUMN_COUNT - baseCount + cells;
  }

  /** Whether another card may be laid on this one. */
  isOpen(card: number): boolean {
    return card < CARDS && this.above[card] === NO_CARD && this.below[card] <= ON_TABLE;
  }

  /** Lays a card, with all that lies on it, on a target. `bases` is stale until the next survey. */
  move(card: number, target: number): void {
    const support = this.below[card];
    if (support < CARDS) this.above[support] = NO_CARD;
    if (target < CARDS) this.above[target] = card;
    if (target === AT_HOME) this.heights[card & 3]++;
    this.below[card] = target;
  }

  /** A card that can safely go home now, or `NO_CARD`. */
  safeCard(): number {
    for (let suit = 0; suit < 4; suit++) {
      const card = this.heights[suit] * 4 + suit;
      if (card < CARDS && this.above[card] === NO_CARD && isSafe(card, this.heights)) return card;
    }
    return NO_CARD;
  }

  copyFrom(other: Position): void {
    this.words.set(other.words);
    this.above.set(other.above);
    this.heights.set(other.heights);
  }

  get isWon(): boolean {
    const { heights } = this;
    return heights[0] + heights[1] + heights[2] + heights[3] === CARDS;
  }
}

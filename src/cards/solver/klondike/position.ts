import { countBits, lowestBit } from '../bit-sets.js';
import { ALL, dueAfter, firstBit, KINGS, parentsOf, secondBit } from './bits.js';
import type { Deal } from './deal.js';

const COLUMN_COUNT = 7;

/** The cards at home in one word, from the two heights in a byte. */
function homeOf(heights: number): number {
  return ((1 << (heights & 15)) - 1) | (((1 << ((heights >> 4) & 15)) - 1) << 16);
}

function heightsOf(home: number): number {
  return (32 - Math.clz32(home & 0xffff)) | ((32 - Math.clz32(home >>> 16)) << 4);
}

/**
 * A position that does not say which face-up card lies on which. A run can always go from a card
 * to its twin, so only the count matters: each kind has as many free places as it has cards in the
 * columns, less the cards that must lie on it. Sets of cards are two words, as in `bits.ts`.
 */
export class Position {
  /** The face-up cards of the columns. */
  open1 = 0;
  open2 = 0;
  /** Those of them that still lie where they were dealt, and so on no card of their own run. */
  bases1 = 0;
  bases2 = 0;
  home1 = 0;
  home2 = 0;
  /** A bit for each card of the deal's stock that is left. */
  stock = 0;
  /** Three bits for the height of each of the deal's piles. */
  heights = 0;
  /** How often the waste has been turned over, where that is limited. */
  turned = 0;

  constructor(readonly deal: Deal) {}

  static first(deal: Deal): Position {
    const position = new Position(deal);
    for (const card of deal.home) position.#addHome(card);
    deal.piles.forEach(({ length }, index) => (position.heights |= length << (3 * index)));
    position.stock = (1 << deal.stock.length) - 1;
    position.unpack(position.firstKey, position.secondKey);
    return position;
  }

  get firstKey(): number {
    return this.stock | (heightsOf(this.home1) << 24);
  }

  get secondKey(): number {
    return heightsOf(this.home2) | (this.heights << 8) | (this.turned << 29);
  }

  get isWon(): boolean {
    return (this.home1 & this.home2) === ALL;
  }

  /** The kinds of which a card is, or can be made, the top of its column. */
  get freeKinds(): number {
    const [first, second] = [this.open1 & ~this.bases1, this.open2 & ~this.bases2];
    const hasOne = (this.open1 | this.open2) & ~parentsOf(first | second);
    return hasOne | (this.open1 & this.open2 & ~parentsOf(first & second));
  }

  /** The kinds that have fewer cards in the columns than must lie on them. */
  get lackingKinds(): number {
    const [first, second] = [this.open1 & ~this.bases1, this.open2 & ~this.bases2];
    const lacksOne = parentsOf(first | second) & ~(this.open1 | this.open2);
    return lacksOne | (parentsOf(first & second) & ~(this.open1 & this.open2));
  }

  /** Below 0 if more kings lie in the columns than there is room for. */
  get emptyColumns(): number {
    const kings = (this.open1 & ~this.bases1 & KINGS) | ((this.open2 & ~this.bases2 & KINGS) << 1);
    return COLUMN_COUNT - countBits(this.bases1) - countBits(this.bases2) - countBits(kings);
  }

  unpack(firstKey: number, secondKey: number): void {
    const { piles, stock } = this.deal;
    this.stock = firstKey & 0xffffff;
    this.heights = (secondKey >> 8) & 0x1fffff;
    this.turned = secondKey >> 29;
    this.open1 = ALL & ~(this.home1 = homeOf(firstKey >>> 24));
    this.open2 = ALL & ~(this.home2 = homeOf(secondKey));
    this.bases1 = this.bases2 = 0;
    for (let rest = this.stock; rest; rest &= rest - 1) this.#removeOpen(stock[lowestBit(rest)]);
    for (let pile = 0; pile < COLUMN_COUNT; pile++) {
      const height = this.heightOf(pile);
      for (let index = 0; index < height - 1; index++) this.#removeOpen(piles[pile][index]);
      if (height) this.#addBase(piles[pile][height - 1]);
    }
  }

  copyFrom(other: Position): this {
    this.open1 = other.open1;
    this.open2 = other.open2;
    this.bases1 = other.bases1;
    this.bases2 = other.bases2;
    this.home1 = other.home1;
    this.home2 = other.home2;
    this.stock = other.stock;
    this.heights = other.heights;
    this.turned = other.turned;
    return this;
  }

  heightOf(pile: number): number {
    return (this.heights >> (3 * pile)) & 7;
  }

  isOpen(card: number): boolean {
    return (((card < 32 ? this.open1 : this.open2) >> card) & 1) === 1;
  }

  isHome(card: number): boolean {
    return (((card < 32 ? this.home1 : this.home2) >> card) & 1) === 1;
  }

  isDue(card: number): boolean {
    return ((dueAfter(card < 32 ? this.home1 : this.home2) >> card) & 1) === 1;
  }

  isInStock(card: number): boolean {
    const place = this.deal.places[card];
    return this.deal.stock[place] === card && ((this.stock >> place) & 1) === 1;
  }

  /** Whatever could lie on the card can go home instead, and so can what could lie on that. */
  isSafe(card: number): boolean {
    const rank = card & 15;
    if (rank < 2) return true;
    const hasOthers = this.isHome((card ^ 16) - 2) && this.isHome((card ^ 48) - 2);
    return hasOthers && (rank < 3 || this.isHome((card ^ 32) - 3));
  }

  /** Lays a card on a run or in an empty column. One from home brings those above it along. */
  lay(card: number): void {
    if (this.isHome(card)) {
      const cards = (0x1fff & -(1 << (card & 15))) << (card & 16);
      const [first, second] = card < 32 ? [this.home1 & cards, 0] : [0, this.home2 & cards];
      this.home1 ^= first;
      this.home2 ^= second;
      this.open1 |= first;
      this.open2 |= second;
    } else {
      this.#lift(card);
      this.#addOpen(card);
    }
  }

  sendHome(card: number): void {
    this.#lift(card);
    this.#removeOpen(card);
    this.#addHome(card);
  }

  /** Sends home what can come straight back, and what is safe. */
  tidy(): void {
    for (let card = this.#nextToTidy(); card >= 0; card = this.#nextToTidy()) this.sendHome(card);
  }

  /** The cards that `tidy` sends home, in order. */
  tidyAloud(): number[] {
    const card = this.#nextToTidy();
    if (card < 0) return [];
    this.sendHome(card);
    return [card, ...this.tidyAloud()];
  }

  #nextToTidy(): number {
    const free = this.freeKinds;
    const first = this.#firstToTidy(dueAfter(this.home1), this.open1 & free, this.bases1, 0);
    if (first >= 0) return first;
    return this.#firstToTidy(dueAfter(this.home2), this.open2 & free, this.bases2, 32);
  }

  #firstToTidy(due: number, tops: number, bases: number, offset: number): number {
    if (due & tops & ~bases) return lowestBit(due & tops & ~bases) + offset;
    for (let rest = this.deal.isStockOpen ? due : due & tops; rest; rest &= rest - 1) {
      const card = lowestBit(rest) + offset;
      if ((rest & -rest & tops || this.isInStock(card)) && this.isSafe(card)) return card;
    }
    return -1;
  }

  /** Takes a card from the stock or from its pile, if it lies there. */
  #lift(card: number): void {
    const place = this.deal.places[card];
    if (!this.isOpen(card)) this.stock ^= 1 << place;
    if (!((this.bases1 & firstBit(card)) | (this.bases2 & secondBit(card)))) return;
    this.bases1 ^= firstBit(card);
    this.bases2 ^= secondBit(card);
    this.heights -= 1 << (3 * place);
    const height = this.heightOf(place);
    if (height) this.#addBase(this.deal.piles[place][height - 1]);
  }

  #addBase(card: number): void {
    this.#addOpen(card);
    this.bases1 |= firstBit(card);
    this.bases2 |= secondBit(card);
  }

  #addOpen(card: number): void {
    this.open1 |= firstBit(card);
    this.open2 |= secondBit(card);
  }

  #removeOpen(card: number): void {
    this.open1 &= ~firstBit(card);
    this.open2 &= ~secondBit(card);
  }

  #addHome(card: number): void {
    this.home1 |= firstBit(card);
    this.home2 |= secondBit(card);
  }
}

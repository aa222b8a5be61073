import { countBits, lowestBit } from '../bit-sets.js';

export const [CLUBS, DIAMONDS, HEARTS, SPADES] = [0, 1, 2, 3];
export const QUEEN = 10;
export const BLACK_QUEEN = SPADES * 16 + QUEEN;
export const ALL_POINTS = 26;

/** A hand in play with all cards known, packed for playing it out thousands of times. */
export class Hand {
  /** For each seat and suit, a bit for each card that is held. */
  readonly held = new Int32Array(16);
  /** For each suit, the cards of earlier tricks. */
  readonly gone = new Int32Array(4);
  readonly points = new Int32Array(4);
  readonly trick = new Int32Array(4);
  /** Filled by `listPlayable`. */
  readonly playable = new Int32Array(13);
  trickSize = 0;
  trickPoints = 0;
  tricks = 0;
  /** The seat to play; the seat that would take the trick now, and its card. */
  seat = 0;
  taker = 0;
  winning = 0;
  isQueenOut = true;

  copyFrom(other: Hand): void {
    this.held.set(other.held);
    this.gone.set(other.gone);
    this.points.set(other.points);
    this.trick.set(other.trick);
    this.trickSize = other.trickSize;
    this.trickPoints = other.trickPoints;
    this.tricks = other.tricks;
    this.seat = other.seat;
    this.taker = other.taker;
    this.winning = other.winning;
    this.isQueenOut = other.isQueenOut;
  }

  give(seat: number, card: number): void {
    this.held[seat * 4 + (card >> 4)] |= 1 << (card & 15);
  }

  take(seat: number, card: number): void {
    this.held[seat * 4 + (card >> 4)] &= ~(1 << (card & 15));
  }

  /** Of the seat to play. */
  suit(suit: number): number {
    return this.held[this.seat * 4 + suit];
  }

  lengthOf(suit: number): number {
    return countBits(this.suit(suit));
  }

  /** The one seat that has taken points, or −1. */
  get loneTaker(): number {
    const { points } = this;
    const total = points[0] + points[1] + points[2] + points[3];
    return total ? points.indexOf(total) : -1;
  }

  /** Gives how many cards the seat may play. */
  listPlayable(): number {
    const led = this.trick[0] >> 4;
    if (this.trickSize && this.suit(led)) return this.#list(led, this.suit(led), 0);
    if (!this.trickSize && !this.tricks) return this.#list(CLUBS, 1, 0);
    const spades = this.suit(SPADES) & (this.tricks ? -1 : ~(1 << QUEEN));
    let count = this.#list(CLUBS, this.suit(CLUBS), 0);
    count = this.#list(SPADES, spades, this.#list(DIAMONDS, this.suit(DIAMONDS), count));
    const barsHearts = this.trickSize ? !this.tricks : !this.gone[HEARTS];
    if (count && barsHearts) return count;
    return this.#list(
      HEARTS,
      this.suit(HEARTS),
      this.#list(SPADES, this.suit(SPADES) & ~spades, count),
    );
  }

  play(card: number): void {
    this.take(this.seat, card);
    if (!this.trickSize || (card >> 4 === this.winning >> 4 && card > this.winning)) {
      this.winning = card;
      this.taker = this.seat;
    }
    this.trick[this.trickSize++] = card;
    this.trickPoints += card === BLACK_QUEEN ? 13 : Number(card >> 4 === HEARTS);
    if (card === BLACK_QUEEN) this.isQueenOut = false;
    this.seat = (this.seat + 1) & 3;
    if (this.trickSize === 4) this.#gather();
  }

  #gather(): void {
    for (let index = 0; index < 4; index++)
      this.gone[this.trick[index] >> 4] |= 1 << (this.trick[index] & 15);
    this.points[this.taker] += this.trickPoints;
    this.seat = this.taker;
    this.trickSize = this.trickPoints = 0;
    this.tricks++;
  }

  #list(suit: number, cards: number, start: number): number {
    let count = start;
    for (let rest = cards; rest; rest &= rest - 1)
      this.playable[count++] = suit * 16 + lowestBit(rest);
    return count;
  }
}

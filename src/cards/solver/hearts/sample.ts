import { range } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import { Hand } from './hand.js';
import type { Knowledge } from './knowledge.js';

const DECK = range(4).flatMap((suit) => range(13).map((rank) => suit * 16 + rank));

/** Deals the unseen cards in ways that agree with all that a seat has seen. */
export class Sampler {
  /** The hand as far as it is known. */
  readonly known = new Hand();
  /** How many unseen cards each seat holds. */
  readonly #room = [13, 13, 13, 13];
  /** For each suit, the seats that have not failed to follow it. */
  readonly #holders = range(4).map(() => range(4));
  readonly #unseen: number[];

  constructor({ seat, hand, passed, distance, plays }: Knowledge) {
    const { known } = this;
    const seen = new Set([...hand, ...plays.map(([, card]) => card)]);
    const receiver = (seat + distance) % 4;
    known.seat = seat;
    for (const [player, card] of plays) this.#replay(player, card);
    for (const card of hand) known.give(seat, card);
    for (const card of passed.filter((one) => !seen.has(one))) {
      known.give(receiver, card);
      seen.add(card);
      this.#room[receiver]--;
    }
    this.#room[seat] = 0;
    this.#unseen = DECK.filter((card) => !seen.has(card));
  }

  deal(hand: Hand, random: Random): void {
    while (!this.#tryDeal(hand, random));
  }

  #replay(player: number, card: number): void {
    const { known } = this;
    const led = known.trick[0] >> 4;
    if (known.trickSize && card >> 4 !== led) {
      this.#holders[led] = this.#holders[led].filter((holder) => holder !== player);
    }
    known.seat = player;
    known.play(card);
    this.#room[player]--;
  }

  /** The suits with the fewest holders go first, so that few tries come to a dead end. */
  #tryDeal(hand: Hand, random: Random): boolean {
    const room = [...this.#room];
    const holdersOf = (card: number): number[] => this.#holders[card >> 4];
    const choices = (card: number): number =>
      holdersOf(card).filter((seat) => this.#room[seat]).length;
    hand.copyFrom(this.known);
    for (const card of random
      .shuffled(this.#unseen)
      .sort((one, other) => choices(one) - choices(other))) {
      const places = holdersOf(card).reduce((total, seat) => total + room[seat], 0);
      if (!places) return false;
      let place = random.below(places);
      const seat = holdersOf(card).find((holder) => (place -= room[holder]) < 0)!;
      hand.give(seat, card);
      room[seat]--;
    }
    return true;
  }
}

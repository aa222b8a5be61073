import { range } from '../../../core/lists.js';
import { countBits, lowestBit } from '../bit-sets.js';
import { dueAfter, parentsOf } from './bits.js';
import type { Deal } from './deal.js';
import { Position } from './position.js';

/** Stands for the card in the move that turns the waste over. */
export const TURN_OVER = -1;
const KING = 12;
/** Each step of a repair fetches a card. */
const DEEPEST_REPAIR = 52;

/**
 * Hears of a move. `ready` is the position just before it, and `next` the one after it, not yet
 * tidied. `reach` is the cards of the stock that can be had there.
 */
export type Listener = (
  next: Position,
  reach: number,
  ready: Position,
  card: number,
  goesHome: boolean,
) => void;

/**
 * Lists the moves that cannot be taken back. Positions are kept tidy, so a card comes back from
 * home (or out of an open stock) only as part of a move that needs it, in each way that is possible.
 */
export class Moves {
  readonly #deal: Deal;
  readonly #listener: Listener;
  readonly #next: Position;
  readonly #repairs: Position[];
  #card = 0;
  #goesHome = false;
  #reach = 0;

  constructor(deal: Deal, listener: Listener) {
    this.#deal = deal;
    this.#listener = listener;
    this.#next = new Position(deal);
    this.#repairs = range(DEEPEST_REPAIR).map(() => new Position(deal));
  }

  list(position: Position, reach: number): void {
    const { piles, stock, isStockOpen, turns } = this.#deal;
    this.#reach = reach;
    if (position.stock && position.turned < turns && turns < Infinity) this.#turnOver(position);
    for (let rest = isStockOpen ? 0 : reach; rest; rest &= rest - 1) {
      this.#tryColumns(position, stock[lowestBit(rest)]);
    }
    this.#tryHome(position, dueAfter(position.home1), 0);
    this.#tryHome(position, dueAfter(position.home2), 32);
    for (let pile = 0; pile < piles.length; pile++) {
      const height = position.heightOf(pile);
      const isSettled = !height || (height === 1 && (piles[pile][0] & 15) === KING);
      if (!isSettled) this.#tryColumns(position, piles[pile][height - 1]);
    }
  }

  #turnOver(position: Position): void {
    const next = this.#next.copyFrom(position);
    next.turned++;
    this.#listener(next, this.#deal.reachable(next.stock, 0), position, TURN_OVER, false);
  }

  #tryHome(position: Position, due: number, offset: number): void {
    this.#goesHome = true;
    for (let rest = due; rest; rest &= rest - 1) {
      const card = (this.#card = lowestBit(rest) + offset);
      if (position.isOpen(card)) this.#makeRoom(position, rest & -rest, 0);
      else if (position.isInStock(card) && (this.#reach >> this.#deal.places[card]) & 1)
        this.#play(position);
    }
  }

  #tryColumns(position: Position, card: number): void {
    this.#card = card;
    this.#goesHome = false;
    if ((card & 15) !== KING) this.#makeRoom(position, parentsOf(1 << card), 0);
    else if (position.emptyColumns > 0) this.#play(position);
  }

  /** Plays the move once `kind` has a free place, and each card that was fetched for that has one. */
  #makeRoom(position: Position, kind: number, depth: number): void {
    const lacking = (depth && position.lackingKinds) || kind & ~position.freeKinds;
    if (depth && position.emptyColumns < 0) return;
    if (!lacking) return this.#play(position);
    for (let card = lowestBit(lacking); card < 64; card += 32) {
      if (!position.isHome(card) && !(this.#deal.isStockOpen && position.isInStock(card))) continue;
      const repaired = this.#repairs[depth].copyFrom(position);
      repaired.lay(card);
      this.#makeRoom(repaired, kind, depth + 1);
    }
  }

  #play(ready: Position): void {
    const [deal, card] = [this.#deal, this.#card];
    const next = this.#next.copyFrom(ready);
    if (this.#goesHome) next.sendHome(card);
    else next.lay(card);
    let reach = this.#reach;
    if (!deal.isStockOpen && next.stock !== ready.stock) {
      reach = deal.reachable(next.stock, countBits(next.stock & ((1 << deal.places[card]) - 1)));
    }
    this.#listener(next, reach, ready, card, this.#goesHome);
  }
}

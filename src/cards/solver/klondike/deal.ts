import { SUITS } from '../../rules/cards.js';
import { COLUMNS, passesLeft, type KlondikeData } from '../../rules/klondike.js';
import { Table, type CardState } from '../../rules/table-rules.js';
import { numberOf } from './bits.js';

/** The part of a position that no move changes: which card lies where in the piles and the stock. */
export class Deal {
  /** Each column's face-down cards from the bottom, and the one face-up card on them. */
  readonly piles: number[][];
  /** Waste and stock, in the order of drawing. */
  readonly stock: number[];
  readonly wasteSize: number;
  readonly home: number[];
  readonly draw: number;
  /** How often the waste may still be turned over. */
  readonly turns: number;
  /** Whether every card of the stock can be had at any time. */
  readonly isStockOpen: boolean;
  /** For each card: its index in `stock`, or that of its pile. */
  readonly places = new Uint8Array(64);

  /** With `isEased`, under rules that allow all that the game's do: one card at a time, and no limit. */
  constructor(state: CardState, isEased = false) {
    const table = new Table(state as CardState<KlondikeData>);
    const numbers = (pile: string): number[] => table.getPile(pile).map(numberOf);
    this.piles = COLUMNS.map((name) =>
      numbers(name).slice(0, table.getPile(name).findIndex(({ faceUp }) => faceUp) + 1),
    );
    this.stock = [...numbers('waste'), ...numbers('stock').reverse()];
    this.wasteSize = numbers('waste').length;
    this.home = SUITS.flatMap(numbers);
    this.draw = isEased ? 1 : Number(state.config.draw);
    this.turns = isEased ? Infinity : passesLeft(table);
    this.isStockOpen = this.draw === 1 && this.turns === Infinity;
    this.stock.forEach((card, index) => (this.places[card] = index));
    this.piles.forEach((pile, index) => pile.forEach((card) => (this.places[card] = index)));
  }

  /** Of the `stock` that is left, the cards that drawing turns up after `wasteSize` lie in the waste. */
  reachable(stock: number, wasteSize: number): number {
    const { draw } = this;
    const turnsOver = this.turns === Infinity;
    let found = 0;
    for (let rest = stock, count = 1; rest; count++) {
      const bit = rest & -rest;
      rest ^= bit;
      const isInThisPass = count >= wasteSize && (count - wasteSize) % draw === 0;
      if (isInThisPass || !rest || (turnsOver && count % draw === 0)) found |= bit;
    }
    return found;
  }
}

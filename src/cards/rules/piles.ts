import type { Card } from './cards.js';

export type PileContents = Readonly<Record<string, readonly Card[]>>;

/**
 * The core of the engine: cards in piles, each from the bottom up. It never changes a list or a
 * card in place, so earlier states stay valid and share what has not moved.
 */
export class Piles<Id extends string | number = string> {
  constructor(public contents: PileContents = {}) {}

  /** A pile that has never held a card is empty. */
  getPile(pile: Id): readonly Card[] {
    return this.contents[String(pile)] ?? [];
  }

  setPile(pile: Id, cards: readonly Card[]): void {
    this.contents = { ...this.contents, [pile]: cards };
  }

  topCard(pile: Id): Card | undefined {
    return this.getPile(pile).at(-1);
  }

  /** Takes `count` cards out, from `position` upwards. Positions count from 1 at the bottom. */
  takeCards(pile: Id, position: number, count: number): Card[] {
    const rest = [...this.getPile(pile)];
    const taken = rest.splice(position - 1, count);
    this.setPile(pile, rest);
    return taken;
  }

  addCards(pile: Id, cards: readonly Card[], faceUp?: boolean): void {
    const laid = faceUp === undefined ? cards : cards.map((card) => ({ ...card, faceUp }));
    this.setPile(pile, [...this.getPile(pile), ...laid]);
  }

  /** Moves the top cards together, keeping their order. */
  moveCards(from: Id, to: Id, count = 1, faceUp?: boolean): void {
    const position = Math.max(1, this.getPile(from).length - count + 1);
    this.addCards(to, this.takeCards(from, position, count), faceUp);
  }

  /** Moves the top cards one by one, as far as there are any. */
  dealCards(from: Id, to: Id, count = 1, faceUp?: boolean): void {
    for (let dealt = 0; dealt < count; dealt++) this.moveCards(from, to, 1, faceUp);
  }

  /** Changes the card at `position`, or with 0 all cards. */
  changeCards(pile: Id, position: number, changes: Partial<Card>): void {
    const change = (card: Card, index: number): Card =>
      !position || index === position - 1 ? { ...card, ...changes } : card;
    this.setPile(pile, this.getPile(pile).map(change));
  }
}

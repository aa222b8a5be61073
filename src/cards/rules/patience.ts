import { range, sum } from '../../core/lists.js';
import { isRed, SUITS, type Card } from './cards.js';
import type { CardMove, Table } from './table-rules.js';

export type Fit = (card: Card, below: Card) => boolean;

/** `column1`, `column2` and so on. */
export function pileNames(stem: string, count: number): string[] {
  return range(count).map((index) => stem + (index + 1));
}

export function countCards(table: Table, piles: readonly string[]): number {
  return sum(piles.map((pile) => table.getPile(pile).length));
}

export const alternates: Fit = (card, below) =>
  below.rank === card.rank + 1 && isRed(card) !== isRed(below);

/** How many face-up cards at the top of a pile fit on each other. */
export function runLength(cards: readonly Card[], fits: Fit): number {
  return cards.length - Math.max(0, cards.findLastIndex(startsRun));

  function startsRun(card: Card, index: number): boolean {
    const below = cards[index - 1];
    return !below?.faceUp || !fits(card, below);
  }
}

/** The moves of up to `longest` top cards of a pile to those `targets` that accept them. */
export function runMoves(
  table: Table,
  from: string,
  longest: number,
  targets: readonly string[],
  accepts: (card: Card, top: Card | undefined, count: number) => boolean,
): CardMove[] {
  const run = table.getPile(from).slice(-longest).reverse();
  return run.flatMap((card, index) =>
    targets
      .filter((to) => to !== from && accepts(card, table.topCard(to), index + 1))
      .map((to) => ({ type: 'move', from, to, count: index + 1 })),
  );
}

/** The moves of top cards to the foundations, which are named after their suits. */
export function foundationMoves(table: Table, sources: readonly string[]): CardMove[] {
  return sources.flatMap((from) => {
    const card = table.topCard(from);
    const fits = card && table.getPile(card.suit).length === card.rank - 1;
    return fits ? [{ type: 'move', from, to: card.suit, count: 1 }] : [];
  });
}

export function cardsHome(table: Table): number {
  return countCards(table, SUITS);
}

/** Turns the top card of a pile up, and says whether it lay face down. */
export function uncover(table: Table, pile: string): boolean {
  const isCovered = table.topCard(pile)?.faceUp === false;
  if (isCovered) table.changeCards(pile, table.getPile(pile).length, { faceUp: true });
  return isCovered;
}

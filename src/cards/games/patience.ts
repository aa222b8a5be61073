import type { PileLayout } from '../ruled/definition.js';
import { SUITS } from '../rules/cards.js';
import type { CardMove, Table } from '../rules/table-rules.js';

export function columnLayouts(names: string[], y: number): PileLayout[] {
  return names.map((name, x) => ({
    name,
    x,
    y,
    fan: 'down',
    label: ['column', { number: x + 1 }],
  }));
}

export function foundationLayouts(left: number): PileLayout[] {
  return SUITS.map((name, index) => ({
    name,
    x: left + index,
    y: 0,
    placeholder: name,
    group: 'foundations',
  }));
}

/** Home if it can go there; else onto the one card that takes it; else to the first free place. */
export function obviousMove(table: Table, moves: CardMove[]): CardMove | undefined {
  const isSuit = (pile?: string): boolean => SUITS.some((suit) => suit === pile);
  if (isSuit(moves[0].from)) return undefined;
  const ontoCards = moves.filter(({ to }) => table.topCard(to!));
  return (
    moves.find(({ to }) => isSuit(to)) ?? (ontoCards[1] ? undefined : (ontoCards[0] ?? moves[0]))
  );
}

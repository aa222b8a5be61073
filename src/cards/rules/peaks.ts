import type { Table } from './table-rules.js';

/** A place for one card in a layout whose rows overlap. */
export interface Place {
  name: string;
  /** From 0 at the top. */
  row: number;
  /** In half cards from the left. */
  across: number;
  /** The indices of the places whose cards lie on this one. */
  covers: number[];
}

/** `rows` gives each card's distance from the left, in half cards. The piles are `place1` and so on. */
export function placesOf(rows: number[][]): Place[] {
  const spots = rows.flatMap((cards, row) => cards.map((across) => ({ row, across })));
  return spots.map(({ row, across }, index) => ({
    name: `place${index + 1}`,
    row,
    across,
    covers: spots.flatMap((other, cover) =>
      other.row === row + 1 && Math.abs(other.across - across) === 1 ? [cover] : [],
    ),
  }));
}

export function isFree(table: Table, places: Place[], { covers }: Place): boolean {
  return covers.every((cover) => !table.topCard(places[cover].name));
}

/** The piles that hold a card on which none lies. */
export function freePiles(table: Table, places: Place[]): string[] {
  return places
    .filter((place) => table.topCard(place.name) && isFree(table, places, place))
    .map(({ name }) => name);
}

export function cardsCleared(table: Table, places: Place[]): number {
  return places.filter(({ name }) => !table.topCard(name)).length;
}

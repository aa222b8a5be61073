import type { PileLayout } from '../ruled/definition.js';
import { isFree, type Place } from '../rules/peaks.js';
import type { Table } from '../rules/table-rules.js';

/** Each row lies on the lower part of the one before. Only free cards take the cursor. */
export function placeLayouts(
  table: Table,
  places: Place[],
  left: number,
  rowHeight: number,
): PileLayout[] {
  return places.map((place, index) => ({
    name: place.name,
    x: left + place.across / 2,
    y: place.row * rowHeight,
    label: [
      'place',
      { row: place.row + 1, number: index - places.findIndex(({ row }) => row === place.row) + 1 },
    ],
    placeholder: 'none',
    aside: !table.topCard(place.name),
    passive: !isFree(table, places, place),
    dims: table.topCard(place.name)?.faceUp && !isFree(table, places, place),
  }));
}

export function isCovered(table: Table, places: Place[], pile?: string): boolean {
  return places.some((place) => place.name === pile && !isFree(table, places, place));
}

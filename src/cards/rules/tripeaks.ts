import { range } from '../../core/lists.js';
import { KING } from './cards.js';
import { WINNABLE } from './deals/tripeaks.js';
import { chooseDeal, DEAL_OPTION } from './deals/winnable.js';
import { uncover } from './patience.js';
import { cardsCleared, freePiles, placesOf } from './peaks.js';
import type { CardGameRules, Table } from './table-rules.js';

export interface TriPeaksData {
  points: number;
  /** The cards played since the last draw. */
  run: number;
}

export const PLACES = placesOf([
  [3, 9, 15],
  [2, 4, 8, 10, 14, 16],
  range(9).map((card) => 2 * card + 1),
  range(10).map((card) => 2 * card),
]);
const POINTS = { peak: 15, spareCard: 5 };

/** King and ace are neighbours too. */
export function areNeighbours(rank: number, other: number): boolean {
  return [1, KING - 1].includes(Math.abs(rank - other));
}

function turnUpFreeCards(table: Table): void {
  for (const pile of freePiles(table, PLACES)) uncover(table, pile);
}

function isCleared(table: Table): boolean {
  return cardsCleared(table, PLACES) === PLACES.length;
}

export const tripeaksRules: CardGameRules<TriPeaksData> = {
  name: 'tripeaks',
  options: { deal: DEAL_OPTION },
  numbered: true,
  setUp: (request) => chooseDeal(WINNABLE.standard, request, ''),

  deal(table) {
    table.newStock('stock');
    for (const { name } of PLACES) table.dealCards('stock', name);
    turnUpFreeCards(table);
    table.dealCards('stock', 'waste', 1, true);
    return { points: 0, run: 0 };
  },

  moves: (table) => [
    ...freePiles(table, PLACES)
      .filter((pile) => areNeighbours(table.topCard(pile)!.rank, table.topCard('waste')!.rank))
      .map((from) => ({ type: 'move', from, to: 'waste', count: 1 })),
    ...(table.topCard('stock') ? [{ type: 'draw' }] : []),
  ],

  play(table, move) {
    const { data } = table;
    if (move.type === 'draw') {
      data.run = 0;
      return table.dealCards('stock', 'waste', 1, true);
    }
    table.carry(move);
    turnUpFreeCards(table);
    const isPeak = PLACES.some(({ name, row }) => name === move.from && !row);
    data.points += ++data.run + (isPeak ? POINTS.peak : 0);
    if (isCleared(table)) data.points += table.getPile('stock').length * POINTS.spareCard;
  },

  score: ({ data }) => data.points,
  outcome: (table) => (isCleared(table) ? 'won' : 'playing'),
};

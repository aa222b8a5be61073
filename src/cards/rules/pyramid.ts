import { range } from '../../core/lists.js';
import { KING } from './cards.js';
import { WINNABLE } from './deals/pyramid.js';
import { chooseDeal, DEAL_OPTION } from './deals/winnable.js';
import { cardsCleared, freePiles, placesOf } from './peaks.js';
import type { CardGameRules, CardMove, Table } from './table-rules.js';
import { movesFeat } from './par.js';

export interface PyramidData {
  /** The pass through the stock, from 1. */
  pass: number;
}

export const PASSES = 3;
export const PLACES = placesOf(
  range(7).map((row) => range(row + 1).map((card) => 6 - row + 2 * card)),
);
const POINTS = { card: 10, sparePass: 50 };

export function mayDraw(table: Table<PyramidData>): boolean {
  return !!(table.topCard('stock') || (table.data.pass < PASSES && table.topCard('waste')));
}

/** A card is put on its partner, and a king on the discards. */
function pairings(table: Table): CardMove[] {
  const piles = [...freePiles(table, PLACES), ...(table.topCard('waste') ? ['waste'] : [])];
  const rankIn = (pile: string): number => table.topCard(pile)!.rank;
  return piles.flatMap((from) => {
    const partners = piles.filter((to) => rankIn(from) + rankIn(to) === KING);
    const targets = rankIn(from) === KING ? ['discards'] : partners;
    return targets.map((to) => ({ type: 'move', from, to, count: 1 }));
  });
}

function isCleared(table: Table): boolean {
  return !table.topCard(PLACES[0].name);
}

export const pyramidRules: CardGameRules<PyramidData> = {
  name: 'pyramid',
  feat: movesFeat,
  options: { deal: DEAL_OPTION },
  numbered: true,
  setUp: (request) => chooseDeal(WINNABLE.standard, request, ''),

  deal(table) {
    table.newStock('stock');
    for (const { name } of PLACES) table.dealCards('stock', name, 1, true);
    return { pass: 1 };
  },

  moves: (table) => [...pairings(table), ...(mayDraw(table) ? [{ type: 'draw' }] : [])],

  play(table, { type, from, to }) {
    if (type === 'move') {
      if (to !== 'discards') table.moveCards(to!, 'discards');
      table.moveCards(from!, 'discards');
    } else if (table.topCard('stock')) {
      table.dealCards('stock', 'waste', 1, true);
    } else {
      table.dealCards('waste', 'stock', table.getPile('waste').length, false);
      table.data.pass++;
    }
  },

  score: (table) =>
    cardsCleared(table, PLACES) * POINTS.card +
    (isCleared(table) ? (PASSES - table.data.pass) * POINTS.sparePass : 0),
  outcome: (table) => (isCleared(table) ? 'won' : 'playing'),
};

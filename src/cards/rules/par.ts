import { sum } from '../../core/lists.js';
import type { Feat, Rating } from '../../core/rating.js';
import { rateAgainst, type Bands } from '../../core/stars.js';
import type { Table } from './table-rules.js';

const BANDS: Bands = [135, 100];

export function movesFeat({ moves }: Table): Feat {
  return { unit: 'moves', value: moves };
}

export function rateMoves(end: Table, par: number): Rating {
  return rateAgainst(movesFeat(end), par, BANDS);
}

/** The cards that lie above one of lower rank, and so are in its way home. */
export function countBlockers(table: Table, columns: readonly string[]): number {
  const blockersIn = (column: string): number =>
    table
      .getPile(column)
      .filter((card, index, cards) => cards.slice(0, index).some(({ rank }) => rank < card.rank))
      .length;
  return sum(columns.map(blockersIn));
}

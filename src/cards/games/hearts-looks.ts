import type { Sheet } from '../ruled/definition.js';
import { currentTrick, SEATS, trickWinner, type HeartsTable } from '../rules/hearts/seats.js';

/** What each seat has scored in each hand that is over. */
export function scoreSheet(tables: HeartsTable[]): Sheet {
  const sums = new Map(
    tables
      .filter(({ data }) => data.phase === 'scored')
      .map(({ data }) => [data.hand, data.totals]),
  );
  const rows = [...sums].map(([hand, totals]) => [
    hand + 1,
    ...totals.map((total, seat) => total - (sums.get(hand - 1)?.[seat] ?? 0)),
  ]);
  return { heads: ['round', ...SEATS], rows: [...rows, ['total', ...tables.at(-1)!.data.totals]] };
}

/** Only the latest, as at a real table. */
export function lastTrick(tables: HeartsTable[]): Sheet {
  const { hand } = tables.at(-1)!.data;
  const table = tables.findLast((one) => one.data.hand === hand && currentTrick(one).length === 4);
  if (!table) return { say: 'no-trick' };
  const winner = trickWinner(table);
  return {
    say: winner ? ['took', { name: [SEATS[winner]] }] : 'you-took',
    cards: currentTrick(table).map((card, index) => [SEATS[(table.data.leader + index) % 4], card]),
  };
}

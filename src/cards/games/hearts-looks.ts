import type { Sheet } from '../ruled/definition.js';
import { newDecks, type Card } from '../rules/cards.js';
import { currentTrick, SEATS, type HeartsTable } from '../rules/hearts/seats.js';
import { winningCard } from '../rules/hearts/tricks.js';

type Trick = [seat: number, card: Card][];

/** The totals after each hand. A game with real seats remembers them, since a room gives no earlier tables. */
function totalsByHand(tables: HeartsTable[]): number[][] {
  const scored = tables.filter(({ data }) => data.phase === 'scored');
  return (
    tables.at(-1)!.data.sheet ?? [
      ...new Map(scored.map(({ data }) => [data.hand, data.totals])).values(),
    ]
  );
}

/** What each seat has scored in each hand that is over. */
export function scoreSheet(tables: HeartsTable[]): Sheet {
  const rows = totalsByHand(tables).map((totals, hand, all) => [
    hand + 1,
    ...totals.map((total, seat) => total - (all[hand - 1]?.[seat] ?? 0)),
  ]);
  return { heads: ['round', ...SEATS], rows: [...rows, ['total', ...tables.at(-1)!.data.totals]] };
}

function trickInTables(tables: HeartsTable[]): Trick {
  const { hand } = tables.at(-1)!.data;
  const table = tables.findLast((one) => one.data.hand === hand && currentTrick(one).length === 4);
  return table
    ? currentTrick(table).map((card, index) => [(table.data.leader + index) % 4, card])
    : [];
}

function rememberedTrick({ data: { plays = [] } }: HeartsTable): Trick {
  const end = plays.length - (plays.length % 4);
  return plays
    .slice(Math.max(0, end - 4), end)
    .map(([seat, id]) => [seat, newDecks().find((card) => card.id === id)!]);
}

/** Only the latest, as at a real table. */
export function lastTrick(tables: HeartsTable[]): Sheet {
  const table = tables.at(-1)!;
  const trick = table.data.plays ? rememberedTrick(table) : trickInTables(tables);
  if (!trick.length) return { say: 'no-trick' };
  const best = winningCard(trick.map(([, card]) => card));
  const [winner] = trick.find(([, card]) => card === best)!;
  return {
    say: winner === table.seat ? 'you-took' : ['took', { name: [SEATS[winner]] }],
    cards: trick.map(([seat, card]) => [SEATS[seat], { ...card, faceUp: true }]),
  };
}

import { runLength } from '../rules/patience.js';
import { COLUMNS, followsSuit } from '../rules/spider.js';
import type { CardMove, Table } from '../rules/table-rules.js';

export function continuesSuit(table: Table, { from, to, count }: CardMove): boolean {
  const top = table.topCard(to!);
  return !!top && followsSuit(table.getPile(from!).at(-count!)!, top);
}

/** Whether some run lies on a card that it does not belong on, and so could use an empty column. */
function wantsGap(table: Table): boolean {
  return COLUMNS.some((column) => {
    const cards = table.getPile(column);
    const start = cards.length - runLength(cards, followsSuit);
    const below = cards[start - 1];
    return !!below && !(below.faceUp && below.rank === cards[start].rank + 1);
  });
}

/** Moves that gain nothing are worth 0, so that following the hints never goes round in circles. */
function worth(table: Table, move: CardMove): number {
  if (move.type === 'draw') return 1;
  const [below, card] = [-1, 0].map((offset) => table.getPile(move.from!).at(offset - move.count!));
  const uncovers = below?.faceUp === false;
  const isSettled = below?.faceUp && below.rank === card!.rank + 1;
  if (isSettled) return !followsSuit(card!, below) && continuesSuit(table, move) ? 30 : 0;
  if (!table.topCard(move.to!)) return below ? 2 + Number(uncovers) : 0;
  // A gap that nothing wants would only have to be filled again for the next deal.
  if (!below && table.topCard('stock') && !wantsGap(table)) return 0;
  return 10 + card!.rank + (continuesSuit(table, move) ? 40 : 0) + (below?.faceUp ? 0 : 15);
}

export function hintAmong(table: Table, moves: CardMove[]): CardMove | undefined {
  const useful = moves.filter((move) => worth(table, move));
  const [best] = useful.sort((first, second) => worth(table, second) - worth(table, first));
  const fillsGap = ({ from, to, count }: CardMove): boolean =>
    !table.topCard(to!) && table.getPile(from!).length > count!;
  return best ?? (table.topCard('stock') && moves.find(fillsGap));
}

import { messageTable } from '../../shell/translation.js';
import type { CardGame, PileLayout } from '../card-game.js';
import type { CardMove, Table } from '../rules/table-rules.js';
import { COLUMNS, followsSuit, FOUNDATIONS, spiderRules } from '../rules/spider.js';
import { columnLayouts, obviousMove } from './patience.js';

export const messages = messageTable('spider', {
  title: 'Spider',
  goal: 'Build eight runs from king down to ace, each in one suit.',
  stock: 'Stock',
  column: 'Column {number}',
  foundation: 'Finished suit {number}',
  draw: 'Deal a row',
  suits: 'Suits',
  gap: 'Fill each empty column before you deal.',
});

function continuesSuit(table: Table, { from, to, count }: CardMove): boolean {
  const top = table.topCard(to!);
  return !!top && followsSuit(table.getPile(from!).at(-count!)!, top);
}

/** Moves that gain nothing are worth 0, so that following the hints never goes round in circles. */
function worth(table: Table, move: CardMove): number {
  if (move.type === 'draw') return 1;
  const [below, card] = [-1, 0].map((offset) => table.getPile(move.from!).at(offset - move.count!));
  const uncovers = below?.faceUp === false;
  const isSettled = below?.faceUp && below.rank === card!.rank + 1;
  if (isSettled) return !followsSuit(card!, below) && continuesSuit(table, move) ? 30 : 0;
  if (!table.topCard(move.to!)) return below ? 2 + Number(uncovers) : 0;
  return 10 + card!.rank + (continuesSuit(table, move) ? 40 : 0) + (below?.faceUp ? 0 : 15);
}

function hintAmong(table: Table, moves: CardMove[]): CardMove | undefined {
  const useful = moves.filter((move) => worth(table, move));
  const [best] = useful.sort((first, second) => worth(table, second) - worth(table, first));
  const fillsGap = ({ from, to, count }: CardMove): boolean =>
    !table.topCard(to!) && table.getPile(from!).length > count!;
  return best ?? (table.topCard('stock') && moves.find(fillsGap));
}

function foundations(table: Table): PileLayout[] {
  return FOUNDATIONS.map((name, index) => ({
    name,
    x: index + 2,
    y: 0,
    label: ['foundation', { number: index + 1 }],
    aside: !table.topCard(name),
  }));
}

export const game: CardGame = {
  ...spiderRules,
  texts: messages.texts,
  keys: { draw: 'd' },
  layout: (table) => ({
    columns: 10,
    rows: 4.8,
    piles: [
      { name: 'stock', x: 0, y: 0, tap: 'draw', fan: 'right', packet: COLUMNS.length },
      ...foundations(table),
      ...columnLayouts(COLUMNS, 1.14),
    ],
  }),
  obvious(table, moves) {
    const inSuit = moves.filter((move) => continuesSuit(table, move));
    return obviousMove(table, inSuit.length ? inSuit : moves);
  },
  refusal: (_, { pile }) => (pile === 'stock' ? 'gap' : undefined),
  advisers: { hint: (table, { moves }) => ({ move: hintAmong(table, moves) }) },
  help: async () => (await import('./spider-help.js')).help,
};

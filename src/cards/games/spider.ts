import { courseOfProgress } from '../../core/course.js';
import { messageTable } from '../../shell/index.js';
import type { CardGame, PileLayout, TableLayout, TableShape } from '../ruled/definition.js';
import { rateMoves } from '../rules/par.js';
import { COLUMNS, FOUNDATIONS, spiderPar, spiderRules, suitsDone } from '../rules/spider.js';
import type { Table } from '../rules/table-rules.js';
import { columnLayouts, dealReadout, LISTED, obviousMove } from './patience.js';
import { continuesSuit, hintAmong } from './spider-hint.js';

export const messages = messageTable('spider', {
  title: 'Spider',
  goal: 'Build eight runs from king down to ace, each in one suit.',
  stock: 'Stock',
  column: 'Column {number}',
  foundation: 'Finished suit {number}',
  draw: 'Deal a row',
  suits: 'Suits',
  gap: 'Fill each empty column before you deal.',
  noStock: 'There is no card left to draw.',
  ...LISTED.texts,
});

/** A wide table has stock and finished suits at its side, and all of its height for the columns. */
function layout(table: Table, { wide }: TableShape): TableLayout {
  const stock: PileLayout = { name: 'stock', x: 0, y: 0, tap: 'draw', packet: COLUMNS.length };
  const foundations = FOUNDATIONS.map((name, index): PileLayout => ({
    name,
    ...(wide ? { x: 0, y: 1.5 + index * 0.33 } : { x: index + 2, y: 0 }),
    label: ['foundation', { number: index + 1 }],
    placeholder: wide && index ? 'none' : 'outline',
    aside: !table.topCard(name),
    passive: true,
  }));
  return wide
    ? {
        columns: 11.25,
        rows: 4.85,
        piles: [
          { ...stock, fan: 'down', reach: 0.45 },
          ...foundations,
          ...columnLayouts(COLUMNS, 0, 1.25),
        ],
      }
    : {
        columns: 10,
        rows: 4.8,
        piles: [
          { ...stock, fan: 'right', reach: 0.6 },
          ...foundations,
          ...columnLayouts(COLUMNS, 1.14),
        ],
      };
}

export const game: CardGame = {
  ...spiderRules,
  texts: messages.texts,
  statistics: ['wins', 'score', 'time'],
  rate: (end, start) => rateMoves(end, spiderPar(start)),
  course: (tables) => courseOfProgress(tables.map(suitsDone)),
  keys: { draw: 'd' },
  ...LISTED.presentation,
  layout,
  readouts: (table) => [
    ['score', spiderRules.score(table)],
    ['moves', table.moves],
    ...dealReadout(table),
  ],
  isStuck: (table, moves) =>
    COLUMNS.every((column) => table.topCard(column)) && !hintAmong(table, moves),
  obvious(table, moves) {
    const inSuit = moves.filter((move) => continuesSuit(table, move));
    return obviousMove(table, inSuit.length ? inSuit : moves);
  },
  unavailable: (table) => (table.topCard('stock') ? 'gap' : 'noStock'),
  advisers: { hint: (table, { moves }) => ({ move: hintAmong(table, moves) }) },
  help: async () => (await import('./spider-help.js')).help,
};

import { courseOfProgress } from '../../core/course.js';
import { messageTable } from '../../shell/index.js';
import type { CardGame, PileLayout } from '../ruled/definition.js';
import { movesFeat, rateMoves } from '../rules/par.js';
import { COLUMNS, FOUNDATIONS, spiderPar, spiderRules, suitsDone } from '../rules/spider.js';
import type { Table } from '../rules/table-rules.js';
import { columnLayouts, obviousMove } from './patience.js';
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
});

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
  statistics: ['wins', 'score', 'time'],
  feat: movesFeat,
  rate: (end, start) => rateMoves(end, spiderPar(start)),
  course: (tables) => courseOfProgress(tables.map(suitsDone)),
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

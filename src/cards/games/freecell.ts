import { courseOfProgress } from '../../core/course.js';
import { messageTable } from '../../shell/index.js';
import type { CardGame, PileLayout } from '../ruled/definition.js';
import {
  capacity,
  CELLS,
  COLUMNS,
  freecellPar,
  freecellRules,
  type FreeCellData,
} from '../rules/freecell.js';
import { movesFeat, rateMoves } from '../rules/par.js';
import { alternates, cardsHome, runLength } from '../rules/patience.js';
import { columnLayouts, foundationLayouts } from './patience.js';

export const messages = messageTable('freecell', {
  title: 'FreeCell',
  goal: 'Build each suit from ace to king. Each free cell holds one card.',
  cell: 'Free cell {number}',
  column: 'Column {number}',
  clubs: 'Clubs foundation',
  diamonds: 'Diamonds foundation',
  hearts: 'Hearts foundation',
  spades: 'Spades foundation',
  deal: 'Deal',
  score: 'Score',
  moves: 'Moves',
  automatic: 'Move safe cards home',
  tooMany: {
    one: 'There is room to move only {count} card.',
    other: 'There is room to move only {count} cards at once.',
  },
  winnable: 'Can this still be won?',
  'is-winnable': 'Yes, this game can still be won.',
  'is-impossible': 'This game cannot be won from here.',
  'is-unknown': 'Unknown: the search ended without an answer.',
  dealNumber: 'Deal {number}',
});

const cells = CELLS.map((name, x): PileLayout => ({
  name,
  x,
  y: 0,
  label: ['cell', { number: x + 1 }],
  group: 'cells',
}));

const advisers = (): Promise<typeof import('./freecell-advice.js')> =>
  import('./freecell-advice.js');

export const game: CardGame<FreeCellData> = {
  ...freecellRules,
  texts: messages.texts,
  statistics: ['wins', 'time'],
  feat: movesFeat,
  rate: (end, start) => rateMoves(end, freecellPar(start)),
  course: (tables) => courseOfProgress(tables.map(cardsHome)),
  dealName: ({ data }) => ['dealNumber', { number: String(data.deal) }],
  ranking: 'time',
  layout: () => ({
    columns: 8,
    rows: 4.3,
    piles: [...cells, ...foundationLayouts(4), ...columnLayouts(COLUMNS, 1.14)],
  }),
  readouts: (table) => [
    ['score', freecellRules.score(table)],
    ['moves', table.moves],
    ['deal', String(table.data.deal)],
  ],

  refusal(table, { pile, position }, to) {
    const cards = table.getPile(pile);
    const carried = cards.length - position + 1;
    const count = capacity(table, !!to && COLUMNS.includes(to) && !table.topCard(to));
    const isTooLong = carried > count && carried <= runLength(cards, alternates);
    return isTooLong ? ['tooMany', { count }] : undefined;
  },
  advisers: {
    hint: async (_, { state, signal }) => (await advisers()).hint(state, signal),
    winnable: async (_, { state, signal }) => (await advisers()).winnable(state, signal),
  },
  help: async () => (await import('./freecell-help.js')).help,
};

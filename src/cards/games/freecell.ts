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
import { rateMoves } from '../rules/par.js';
import { alternates, cardsHome, runLength } from '../rules/patience.js';
import { defineCardGame, Table, type CardMove, type CardState } from '../rules/table-rules.js';
import {
  columnLayouts,
  DEAL_TEXTS,
  foundationLayouts,
  ROW,
  SOLVER_TEXTS,
  solverAdvisers,
} from './patience.js';

export const messages = messageTable('freecell', {
  title: 'FreeCell',
  goal: 'Build each suit from ace to king. Each free cell holds one card.',
  cell: 'Free cell {number}',
  column: 'Column {number}',
  clubs: 'Clubs foundation',
  diamonds: 'Diamonds foundation',
  hearts: 'Hearts foundation',
  spades: 'Spades foundation',
  automatic: 'Move safe cards home',
  tooMany: {
    one: 'There is room to move only {count} card.',
    other: 'There is room to move only {count} cards at once.',
  },
  ...SOLVER_TEXTS,
  ...DEAL_TEXTS,
});

/** As many positions as a game that only goes round in circles can have. */
const LONGEST_CIRCLE = 8;
const rules = defineCardGame(freecellRules);

function cellLayouts(across: number): PileLayout[] {
  return CELLS.map((name, index) => ({
    name,
    x: index % across,
    y: Math.floor(index / across) * ROW,
    label: ['cell', { number: index + 1 }],
    group: 'cells',
  }));
}

/** Whether the few moves that are left only lead to each other. */
function isStuck(table: Table<FreeCellData>, moves: CardMove[]): boolean {
  if (moves.length > 3) return false;
  const keyOf = ({ piles }: CardState): string =>
    COLUMNS.map((name) => piles[name].map(({ id }) => id)).join(' ');
  const { config, data, random, contents: piles } = table;
  const start = { config, data, piles, random: random.state, moves: 0 };
  const seen = new Map([[keyOf(start), start]]);
  for (const state of seen.values()) {
    for (const move of rules.legalMoves(state)) {
      if (!COLUMNS.includes(move.to!) || seen.size > LONGEST_CIRCLE) return false;
      const next = rules.play(state, move);
      if (cardsHome(new Table(next)) > cardsHome(table)) return false;
      if (!seen.has(keyOf(next))) seen.set(keyOf(next), next);
    }
  }
  return true;
}

export const game: CardGame<FreeCellData> = {
  ...freecellRules,
  texts: messages.texts,
  statistics: ['wins', 'time'],
  rate: (end, start) => rateMoves(end, freecellPar(start, end)),
  course: (tables) => courseOfProgress(tables.map(cardsHome)),
  dealName: ({ data }) => ['dealNumber', { number: String(data.deal) }],
  ranking: 'time',
  handed: true,
  cascade: true,
  isStuck,
  layout: (_, { low }) =>
    low
      ? {
          columns: 10.5,
          rows: 4.3,
          piles: [
            ...cellLayouts(1),
            ...foundationLayouts(9.5, 1),
            ...columnLayouts(COLUMNS, 0, 1.25),
          ],
        }
      : {
          columns: 8,
          rows: 4.3,
          piles: [...cellLayouts(4), ...foundationLayouts(4), ...columnLayouts(COLUMNS, 1.14)],
        },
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
  advisers: solverAdvisers(freecellRules, {
    source: () => import('../solver/freecell/job.js?worker-source'),
    local: () => import('../solver/freecell/job.js'),
  }),
  help: async () => (await import('./freecell-help.js')).help,
};

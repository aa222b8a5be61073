import { courseOfProgress } from '../../core/course.js';
import { messageTable } from '../../shell/index.js';
import { rateAgainst, type Bands } from '../../core/stars.js';
import type { CardGame, PileLayout, TableLayout, TableShape } from '../ruled/definition.js';
import {
  COLUMNS,
  klondikeFeat,
  klondikePar,
  klondikeRules,
  mayDraw,
  passesLeft,
  type KlondikeData,
} from '../rules/klondike.js';
import { rateMoves } from '../rules/par.js';
import { cardsHome } from '../rules/patience.js';
import type { Table } from '../rules/table-rules.js';
import { hintAmong, isStuck } from '../rules/klondike-hint.js';
import {
  columnLayouts,
  dealReadout,
  foundationLayouts,
  LISTED,
  ROW,
  SOLVER_TEXTS,
  solverAdvisers,
} from './patience.js';

export const messages = messageTable('klondike', {
  title: 'Klondike',
  goal: 'Build each suit from ace to king. Tap or drag a card to move it.',
  stock: 'Stock',
  waste: 'Waste',
  column: 'Column {number}',
  clubs: 'Clubs foundation',
  diamonds: 'Diamonds foundation',
  hearts: 'Hearts foundation',
  spades: 'Spades foundation',
  draw: 'Draw',
  'draw-1': 'One card',
  'draw-3': 'Three cards',
  scoring: 'Scoring',
  'scoring-standard': 'Standard',
  'scoring-vegas': 'Vegas',
  finish: 'Finish',
  passes: 'Passes left',
  noPass: 'Vegas rules allow no further pass through the stock.',
  noStock: 'There is no card left to draw.',
  ...LISTED.texts,
  ...SOLVER_TEXTS,
});

/** A game that is played for its score has two stars for winning back the stake. */
const FOR_SCORE = { target: 50, bands: [0, 100] as Bands };

function layout(table: Table<KlondikeData>, { low }: TableShape): TableLayout {
  const stock: PileLayout = {
    name: 'stock',
    x: 0,
    y: 0,
    tap: 'draw',
    placeholder: mayDraw(table) ? 'again' : 'outline',
  };
  const fan = table.config.draw === 3 && {
    shows: 3,
    ...(low ? ({ fan: 'down' } as const) : ({ fan: 'right', reach: 0.85 } as const)),
  };
  const waste = { name: 'waste', x: low ? 0 : 1, y: low ? ROW : 0, ...fan };
  return low
    ? {
        columns: 10.5,
        rows: 3.3,
        piles: [stock, waste, ...foundationLayouts(8.5, 2), ...columnLayouts(COLUMNS, 0, 1.25)],
      }
    : {
        columns: 7,
        rows: 3.9,
        piles: [stock, waste, ...foundationLayouts(3), ...columnLayouts(COLUMNS, 1.14)],
      };
}

export const game: CardGame<KlondikeData> = {
  ...klondikeRules,
  texts: messages.texts,
  statistics: ['wins', 'score', 'time'],
  rate: (end, start) =>
    end.config.forScore
      ? rateAgainst(klondikeFeat(end), FOR_SCORE.target, FOR_SCORE.bands)
      : rateMoves(end, klondikePar(start)),
  course: (tables) => courseOfProgress(tables.map(cardsHome)),
  keys: { draw: 'd', finish: 'f' },
  ...LISTED.presentation,
  layout,
  isStuck,
  readouts: (table) => [
    ['score', klondikeRules.score(table)],
    ['moves', table.moves],
    ...(passesLeft(table) < Infinity
      ? [['passes', passesLeft(table)] as [string, number]]
      : dealReadout(table)),
  ],
  unavailable: (table, type) =>
    type === 'draw' ? (table.topCard('waste') ? 'noPass' : 'noStock') : undefined,

  automatic: (table, [move]) =>
    move?.type === 'finish' && !table.topCard('stock') && !table.topCard('waste')
      ? { move, delay: 400 }
      : undefined,
  advisers: solverAdvisers(
    klondikeRules,
    {
      source: () => import('../solver/klondike/plain-line.js?worker-source'),
      local: () => import('../solver/klondike/plain-line.js'),
    },
    hintAmong,
  ),
  help: async () => (await import('./klondike-help.js')).help,
};

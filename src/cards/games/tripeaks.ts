import { courseOfProgress } from '../../core/course.js';
import { rateAgainst, type Bands } from '../../core/stars.js';
import { messageTable } from '../../shell/index.js';
import type { CardGame } from '../ruled/definition.js';
import { cardsCleared } from '../rules/peaks.js';
import { PLACES, tripeaksRules, type TriPeaksData } from '../rules/tripeaks.js';
import { LISTED, SOLVER_TEXTS, solverAdvisers } from './patience.js';
import { isCovered, placeLayouts } from './peaks.js';

export const messages = messageTable('tripeaks', {
  title: 'TriPeaks',
  goal: 'Clear the peaks: play a card one above or below the waste.',
  stock: 'Stock',
  waste: 'Waste',
  place: 'Row {row}, card {number}',
  draw: 'Draw',
  run: 'Run',
  left: 'In stock',
  covered: 'Another card still lies on that one.',
  neighbour: 'Only a card one above or below the waste can go there.',
  noStock: 'There is no card left to draw.',
  ...LISTED.texts,
  ...SOLVER_TEXTS,
});

/** Wins score about 105 to 175. */
const STARS = { target: 150, bands: [80, 100] as Bands };

export const game: CardGame<TriPeaksData> = {
  ...tripeaksRules,
  texts: messages.texts,
  statistics: ['wins', 'score', 'time'],
  rate: ({ data }) =>
    rateAgainst({ unit: 'points', value: data.points }, STARS.target, STARS.bands),
  course: (tables) => courseOfProgress(tables.map((table) => cardsCleared(table, PLACES))),
  keys: { draw: 'd' },
  ...LISTED.presentation,
  layout(table, { narrow }) {
    const rowHeight = narrow ? 0.75 : 0.5;
    const y = 3 * rowHeight + (narrow ? 1.8 : 1.25);
    return {
      columns: 10,
      rows: y + 1.1,
      snug: true,
      piles: [
        { name: 'stock', x: 2.4, y, tap: 'draw', fan: 'right', reach: 1.3 },
        { name: 'waste', x: 5, y },
        ...placeLayouts(table, PLACES, 0, rowHeight),
      ],
    };
  },
  readouts: (table) => [
    ['score', table.data.points],
    ['run', table.data.run],
    ['left', table.getPile('stock').length],
  ],
  refusal: (table, { pile }) => (isCovered(table, PLACES, pile) ? 'covered' : 'neighbour'),
  unavailable: () => 'noStock',
  advisers: solverAdvisers(
    tripeaksRules,
    {
      source: () => import('../solver/peaks/tripeaks.js?worker-source'),
      local: () => import('../solver/peaks/tripeaks.js'),
    },
    (_, [move]) => move,
  ),
  help: async () => (await import('./tripeaks-help.js')).help,
};

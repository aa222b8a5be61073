import { courseOfProgress } from '../../core/course.js';
import { rateAgainst, type Bands } from '../../core/stars.js';
import { messageTable } from '../../shell/index.js';
import type { CardGame, PileLayout, TableLayout, TableShape } from '../ruled/definition.js';
import { KING } from '../rules/cards.js';
import { movesFeat } from '../rules/par.js';
import { cardsCleared, freePiles } from '../rules/peaks.js';
import { mayDraw, PASSES, PLACES, pyramidRules, type PyramidData } from '../rules/pyramid.js';
import type { CardMove, Table } from '../rules/table-rules.js';
import { LISTED, ROW, SOLVER_TEXTS, solverAdvisers } from './patience.js';
import { isCovered, placeLayouts } from './peaks.js';

export const messages = messageTable('pyramid', {
  title: 'Pyramid',
  goal: 'Pair free cards that add up to 13. A king goes alone.',
  stock: 'Stock',
  waste: 'Waste',
  discards: 'Cleared cards',
  place: 'Row {row}, card {number}',
  draw: 'Draw',
  passes: 'Passes left',
  covered: 'Another card still lies on that one.',
  partner: 'That card needs a free card worth {value}.',
  noPass: 'You have been through the stock three times.',
  noStock: 'There is no card left to draw.',
  ...LISTED.texts,
  ...SOLVER_TEXTS,
});

/** Wins take about 59 to 75 moves. */
const STARS = { par: 64, bands: [112, 100] as Bands };

function layout(table: Table<PyramidData>, { narrow }: TableShape): TableLayout {
  const [left, rowHeight] = narrow ? [0, 0.56] : [1, 0.44];
  const foot = 6 * rowHeight + 1;
  const at = (x: number, sideX: number, sideY: number): { x: number; y: number } =>
    narrow ? { x, y: foot + 0.25 } : { x: sideX, y: sideY };
  const piles: PileLayout[] = [
    {
      name: 'stock',
      ...at(2, 0, 0),
      tap: 'draw',
      placeholder: mayDraw(table) ? 'again' : 'outline',
    },
    { name: 'waste', ...at(3, 1, 0) },
    ...placeLayouts(table, PLACES, left, rowHeight),
    { name: 'discards', ...at(6, 8, 0), passive: true, dims: true },
  ];
  return { columns: 7 + 2 * left, rows: foot + (narrow ? ROW + 0.3 : 0.1), snug: true, piles };
}

/** Pairs on the table aside, only a card of the stock that has a free partner is of use. */
function isStuck(table: Table<PyramidData>, moves: CardMove[]): boolean {
  const toCome = [
    ...table.getPile('stock'),
    ...(table.data.pass < PASSES ? table.getPile('waste') : []),
  ];
  const ranks = freePiles(table, PLACES).map((pile) => table.topCard(pile)!.rank);
  const isOfUse = toCome.some(({ rank }) => rank === KING || ranks.includes(KING - rank));
  return !isOfUse && moves.every(({ type }) => type === 'draw');
}

export const game: CardGame<PyramidData> = {
  ...pyramidRules,
  texts: messages.texts,
  statistics: ['wins', 'score', 'time'],
  rate: (end) => rateAgainst(movesFeat(end), STARS.par, STARS.bands),
  course: (tables) => courseOfProgress(tables.map((table) => cardsCleared(table, PLACES))),
  keys: { draw: 'd' },
  ...LISTED.presentation,
  layout,
  isStuck,
  readouts: (table) => [
    ['score', pyramidRules.score(table)],
    ['moves', table.moves],
    ['passes', PASSES - table.data.pass],
  ],
  /** Finding the partner is the game, so a tap takes only a king. */
  obvious: (_, moves) => moves.find(({ to }) => to === 'discards'),
  refusal(table, { pile }, to) {
    if ([pile, to].some((name) => isCovered(table, PLACES, name))) return 'covered';
    const { rank } = table.topCard(pile)!;
    return pile === 'discards' || rank === KING ? undefined : ['partner', { value: KING - rank }];
  },
  unavailable: (table) => (table.topCard('waste') ? 'noPass' : 'noStock'),
  advisers: solverAdvisers(
    pyramidRules,
    {
      source: () => import('../solver/peaks/pyramid.js?worker-source'),
      local: () => import('../solver/peaks/pyramid.js'),
    },
    (_, [move]) => move,
  ),
  help: async () => (await import('./pyramid-help.js')).help,
};

import { courseOfProgress } from '../../core/course.js';
import { messageTable } from '../../shell/index.js';
import type { CardGame } from '../ruled/definition.js';
import {
  COLUMNS,
  klondikePar,
  klondikeRules,
  mayDraw,
  type KlondikeData,
} from '../rules/klondike.js';
import { movesFeat, rateMoves } from '../rules/par.js';
import { cardsHome } from '../rules/patience.js';
import { columnLayouts, foundationLayouts } from './patience.js';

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
});

export const game: CardGame<KlondikeData> = {
  ...klondikeRules,
  texts: messages.texts,
  statistics: ['wins', 'score', 'time'],
  feat: movesFeat,
  rate: (end, start) => rateMoves(end, klondikePar(start)),
  course: (tables) => courseOfProgress(tables.map(cardsHome)),
  keys: { draw: 'd', finish: 'f' },
  layout: (table) => ({
    columns: 7,
    rows: 3.9,
    piles: [
      { name: 'stock', x: 0, y: 0, tap: 'draw', placeholder: mayDraw(table) ? 'again' : 'outline' },
      { name: 'waste', x: 1, y: 0, ...(table.config.draw === 3 && { fan: 'right', shows: 3 }) },
      ...foundationLayouts(3),
      ...columnLayouts(COLUMNS, 1.14),
    ],
  }),

  automatic: (table, [move]) =>
    move?.type === 'finish' && !table.topCard('stock') && !table.topCard('waste')
      ? { move, delay: 400 }
      : undefined,
  advisers: {
    hint: async (table, { moves }) => (await import('./klondike-hint.js')).hint(table, moves),
  },
  help: async () => (await import('./klondike-help.js')).help,
};

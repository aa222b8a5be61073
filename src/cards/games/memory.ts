import { courseOfProgress } from '../../core/course.js';
import { range } from '../../core/lists.js';
import { rateAgainst, type Bands } from '../../core/stars.js';
import { messageTable } from '../../shell/index.js';
import type { CardGame, TableLayout, TableShape } from '../ruled/definition.js';
import {
  memoryFeat,
  memoryRules,
  pairCount,
  pairOf,
  placeNames,
  USUAL_PAIRS,
  type MemoryData,
} from '../rules/memory.js';
import type { Table } from '../rules/table-rules.js';

export const messages = messageTable('memory', {
  title: 'Memory',
  goal: 'Turn up two cards at a time, and find all pairs.',
  place: 'Row {row}, card {number}',
  pairs: 'Pairs',
  turns: 'Moves',
  second: 'Now find its twin.',
  missed: 'No pair.',
  found: 'A pair! {count} to go.',
  open: 'That card lies face up already.',
});

const MOST_PAIRS_OF_PICTURES = 12;
const LOOK_MS = 1400;
const ROW = 1.07;
/** A card's height with its gap, by its width with its gap. */
const SHAPE = 1.4;
/** Those who forget nothing take about 1.6 turns a pair. */
const PAR_PER_PAIR = 1.8;
const BANDS: Bands = [140, 100];

/** The number of columns that gives the largest cards. A full grid is worth a little of their size. */
function columnsFor(count: number, ratio: number): number {
  const sizeWith = (columns: number): number =>
    Math.min(ratio / columns, 1 / (Math.ceil(count / columns) * SHAPE)) *
    (count % columns ? 1 : 1.15);
  return range(count).reduce(
    (best, index) => (sizeWith(index + 1) > sizeWith(best) ? index + 1 : best),
    1,
  );
}

function layout(table: Table<MemoryData>, { ratio }: TableShape): TableLayout {
  const names = placeNames(table);
  const columns = columnsFor(names.length, ratio);
  const piles = names.map((name, index): TableLayout['piles'][0] => {
    const [x, row] = [index % columns, Math.floor(index / columns)];
    return {
      name,
      x,
      y: row * ROW,
      tap: 'flip',
      placeholder: 'none',
      label: ['place', { row: row + 1, number: x + 1 }],
    };
  });
  return { columns, rows: Math.ceil(names.length / columns) * ROW + 0.04, snug: true, piles };
}

export const game: CardGame<MemoryData> = {
  ...memoryRules,
  texts: messages.texts,
  statistics: ['time'],
  ranking: 'time',
  category: ({ pairs = USUAL_PAIRS }) => ({ pairs }),
  rate: (end) => rateAgainst(memoryFeat(end), Math.ceil(pairCount(end) * PAR_PER_PAIR), BANDS),
  course: (tables) => courseOfProgress(tables.map(({ data }) => data.found)),
  layout,
  optionsFor: ({ length }) =>
    length > 1 ? { pairs: Math.min(length, MOST_PAIRS_OF_PICTURES) } : {},
  picture(table, pictures) {
    // Nothing but the deal draws random numbers, so this order lasts for the game.
    const chosen = table.random.shuffled(pictures);
    return (card) => chosen[pairOf(card)];
  },
  readouts: (table) => [
    ['pairs', `${table.data.found}/${pairCount(table)}`],
    ['turns', table.data.turns],
  ],
  status(table) {
    const { shown, found } = table.data;
    if (shown.length) return shown[1] ? 'missed' : 'second';
    const count = pairCount(table) - found;
    return table.data.isPair && count ? ['found', { count }] : undefined;
  },
  unavailable: () => 'open',
  automatic: (_, moves) =>
    moves.at(-1)?.type === 'hide' ? { move: moves.at(-1)!, delay: LOOK_MS } : undefined,
  help: async () => (await import('./memory-help.js')).help,
};

import type { Feat } from '../../core/rating.js';
import { range } from '../../core/lists.js';
import { KING, SUITS, type Card } from './cards.js';
import { pileNames } from './patience.js';
import type { CardGameRules, Table } from './table-rules.js';

export interface MemoryData {
  /** The places of this turn's cards. Two are no pair, and wait to be turned back. */
  shown: string[];
  turns: number;
  /** The pairs found. */
  found: number;
  /** Whether the last turn found one. */
  isPair: boolean;
}

export const PAIRS = { least: 2, most: 26 };
export const USUAL_PAIRS = 8;
const POINTS_PER_PAIR = 10;

export function pairCount({ config }: Table): number {
  return Number(config.pairs ?? USUAL_PAIRS);
}

export function placeNames(table: Table): string[] {
  return pileNames('place', 2 * pairCount(table));
}

/** From 0. Ranks come round again only after all thirteen, and then in the other colour. */
export function memoryFeat({ data }: Table<MemoryData>): Feat {
  return { unit: 'moves', value: data.turns };
}

export function pairOf({ id }: Card): number {
  return (id - 1) >> 1;
}

function cardsOfPairs(table: Table): Card[] {
  const ranks = table.random.shuffled(range(KING));
  return range(2 * pairCount(table)).map((index) => {
    const pair = index >> 1;
    const suit = SUITS[((pair % KING) % 4) ^ Number(pair >= KING)];
    return {
      id: index + 1,
      deck: 1 + (index % 2),
      rank: ranks[pair % KING] + 1,
      suit,
      score: 0,
      faceUp: false,
    };
  });
}

function turnBack(table: Table<MemoryData>): void {
  for (const place of table.data.shown.splice(0)) table.changeCards(place, 0, { faceUp: false });
}

export const memoryRules: CardGameRules<MemoryData> = {
  name: 'memory',
  feat: memoryFeat,
  options: { pairs: PAIRS },
  undo: false,

  deal(table) {
    const cards = table.random.shuffled(cardsOfPairs(table));
    placeNames(table).forEach((name, index) => table.setPile(name, [cards[index]]));
    return { shown: [], turns: 0, found: 0, isPair: false };
  },

  /** The next turn may begin before the last one's cards are turned back, and with one of them. */
  moves(table) {
    const missed = table.data.shown.length === 2 ? table.data.shown : [];
    const flips = placeNames(table)
      .filter((name) => !table.topCard(name)!.faceUp || missed.includes(name))
      .map((from) => ({ type: 'flip', from }));
    return missed.length ? [...flips, { type: 'hide' }] : flips;
  },

  play(table, { from }) {
    const { data } = table;
    if (data.shown.length === 2) turnBack(table);
    if (!from) return;
    table.changeCards(from, 0, { faceUp: true });
    if (data.shown.push(from) < 2) return;
    data.turns++;
    const [first, second] = data.shown.map((place) => pairOf(table.topCard(place)!));
    data.isPair = first === second;
    if (!data.isPair) return;
    data.found++;
    data.shown = [];
  },

  score: ({ data }) => data.found * POINTS_PER_PAIR,
  outcome: (table) => (table.data.found === pairCount(table) ? 'won' : 'playing'),
};

import type { Feat } from '../../core/rating.js';
import { KING, SUITS, type Card } from './cards.js';
import { WINNABLE } from './deals/klondike.js';
import { chooseDeal, DEAL_OPTION, FIRST_LISTED_DAY } from './deals/winnable.js';
import { countBlockers, movesFeat } from './par.js';
import type { CardGameRules, CardMove, Table } from './table-rules.js';
import {
  alternates,
  cardsHome,
  countCards,
  foundationMoves,
  pileNames,
  runLength,
  runMoves,
  uncover,
} from './patience.js';

export interface KlondikeData {
  /** By standard scoring. */
  points: number;
  /** The pass through the stock, from 1. */
  pass: number;
}

type KlondikeTable = Table<KlondikeData>;

export const COLUMNS = pileNames('column', 7);
const SOURCES = ['waste', ...COLUMNS];
const POINTS = { home: 10, fromWaste: 5, uncover: 5, fromHome: -15 };
const RECYCLE_COST = { drawOne: 100, drawThree: 20 };
const PAR = { drawOne: 80, drawThree: 75, onePass: 75, perBlocker: 2 };
const VEGAS = { stake: 52, perCard: 5 };

export function accepts(card: Card, top?: Card): boolean {
  return top ? alternates(card, top) : card.rank === KING;
}

/** How often the waste may still be turned over. */
export function passesLeft({ config, data }: KlondikeTable): number {
  return config.scoring === 'vegas' ? Math.max(0, Number(config.draw) - data.pass) : Infinity;
}

export function mayDraw(table: KlondikeTable): boolean {
  return !!(table.topCard('stock') || (passesLeft(table) && table.topCard('waste')));
}

/** With all columns open the game is won, provided that each card of the stock can be reached. */
function mayFinish(table: KlondikeTable): boolean {
  const { draw, scoring } = table.config;
  const isStockFree = (draw === 1 && scoring !== 'vegas') || !countCards(table, ['stock', 'waste']);
  return isStockFree && COLUMNS.every((column) => table.getPile(column)[0]?.faceUp ?? true);
}

function addPoints({ data }: KlondikeTable, points: number): void {
  data.points = Math.max(0, data.points + points);
}

function draw(table: KlondikeTable): void {
  const count = Number(table.config.draw);
  if (table.topCard('stock')) return table.dealCards('stock', 'waste', count, true);
  table.dealCards('waste', 'stock', table.getPile('waste').length, false);
  if (table.data.pass++ < count) return;
  addPoints(table, count === 1 ? -RECYCLE_COST.drawOne : -RECYCLE_COST.drawThree);
}

function finish(table: KlondikeTable): void {
  const rest = ['stock', ...SOURCES].flatMap((pile) => table.takeCards(pile, 1, 52));
  rest.sort((first, second) => first.rank - second.rank);
  for (const card of rest) table.addCards(card.suit, [card], true);
  addPoints(table, rest.length * POINTS.home);
}

function pointsFor({ from, to }: CardMove): number {
  if (!COLUMNS.includes(to!)) return POINTS.home;
  if (from === 'waste') return POINTS.fromWaste;
  return COLUMNS.includes(from!) ? 0 : POINTS.fromHome;
}

export function klondikePar(start: Table): number {
  const { draw, scoring } = start.config;
  const base = draw === 3 ? PAR.drawThree : scoring === 'vegas' ? PAR.onePass : PAR.drawOne;
  return base + PAR.perBlocker * countBlockers(start, COLUMNS);
}

export const klondikeRules: CardGameRules<KlondikeData> = {
  name: 'klondike',
  feat: klondikeFeat,
  options: { draw: [1, 3], scoring: ['standard', 'vegas'], deal: DEAL_OPTION },
  extras: { forScore: [true] },
  numbered: true,

  /** Few people win under Vegas rules, so that daily game is played for its score. */
  setUp(request) {
    const { config, day = '' } = request;
    const { draw = 1, scoring = 'standard' } = config;
    const isForScore = scoring === 'vegas' && day >= FIRST_LISTED_DAY;
    return {
      ...chooseDeal(WINNABLE[`${scoring}-${draw}`], request),
      ...(isForScore && { forScore: true }),
    };
  },

  deal(table) {
    table.newStock('stock');
    for (const [index, column] of COLUMNS.entries()) {
      table.dealCards('stock', column, index + 1);
      uncover(table, column);
    }
    return { points: 0, pass: 1 };
  },

  moves: (table) => [
    ...(mayFinish(table) ? [{ type: 'finish' }] : []),
    ...foundationMoves(table, SOURCES),
    ...[...SOURCES, ...SUITS].flatMap((from) => {
      const longest = COLUMNS.includes(from) ? runLength(table.getPile(from), alternates) : 1;
      return runMoves(table, from, longest, COLUMNS, accepts);
    }),
    ...(mayDraw(table) ? [{ type: 'draw' }] : []),
  ],

  play(table, move) {
    if (move.type === 'draw') return draw(table);
    if (move.type === 'finish') return finish(table);
    table.carry(move);
    addPoints(table, pointsFor(move) + (uncover(table, move.from!) ? POINTS.uncover : 0));
  },

  score: (table) =>
    table.config.scoring === 'vegas'
      ? cardsHome(table) * VEGAS.perCard - VEGAS.stake
      : table.data.points,
  outcome: (table) => (cardsHome(table) === 52 ? 'won' : 'playing'),
  resignation: ({ config }) => (config.forScore ? 'finished' : 'lost'),
};

export function klondikeFeat(table: Table<KlondikeData>): Feat {
  return table.config.forScore
    ? { unit: 'points', value: klondikeRules.score(table) }
    : movesFeat(table);
}

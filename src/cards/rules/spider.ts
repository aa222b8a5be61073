import { KING, newDecks, type Card, type Suit } from './cards.js';
import { WINNABLE } from './deals/spider.js';
import { chooseDeal, DEAL_OPTION } from './deals/winnable.js';
import type { CardGameRules, Table } from './table-rules.js';
import { countCards, pileNames, runLength, runMoves, uncover, type Fit } from './patience.js';
import { movesFeat } from './par.js';

export const COLUMNS = pileNames('column', 10);
export const FOUNDATIONS = pileNames('foundation', 8);
const SUIT_ORDER: Suit[] = ['spades', 'hearts', 'clubs', 'diamonds'];
const OPENING_CARDS = 54;
/** By the number of suits. */
const MOVES_PER_HUNDRED_JOINS: Record<number, number> = { 1: 125, 2: 170, 4: 220 };
const POINTS = { start: 500, suit: 100 };

export const followsSuit: Fit = (card, below) =>
  below.rank === card.rank + 1 && below.suit === card.suit;

function accepts(card: Card, top?: Card): boolean {
  return !top || top.rank === card.rank + 1;
}

export function suitsDone(table: Table): number {
  return countCards(table, FOUNDATIONS) / KING;
}

/** With fewer cards than columns the gaps cannot be filled, and must not block the stock. */
function mayDeal(table: Table): boolean {
  const isFilled = COLUMNS.every((column) => table.topCard(column));
  return !!table.topCard('stock') && (isFilled || countCards(table, COLUMNS) < COLUMNS.length);
}

function tidyColumn(table: Table, column: string): void {
  if (runLength(table.getPile(column), followsSuit) === KING) {
    table.dealCards(column, FOUNDATIONS[suitsDone(table)], KING);
  }
  uncover(table, column);
}

/** Each card but a king must come to lie on the next of its suit, unless it is dealt there. */
export function spiderPar(start: Table): number {
  const joins = COLUMNS.flatMap((column) =>
    start
      .getPile(column)
      .filter((card, index, cards) => index && followsSuit(card, cards[index - 1])),
  );
  const missing = FOUNDATIONS.length * (KING - 1) - joins.length;
  return Math.ceil((missing * MOVES_PER_HUNDRED_JOINS[Number(start.config.suits)]) / 100);
}

export const spiderRules: CardGameRules = {
  name: 'spider',
  feat: movesFeat,
  options: { suits: [1, 2, 4], deal: DEAL_OPTION },
  numbered: true,
  setUp: (request) => chooseDeal(WINNABLE[`suits-${request.config.suits ?? 1}`], request),

  deal(table) {
    const cards = newDecks(2).map((card, index) => ({
      ...card,
      suit: SUIT_ORDER[Math.floor(index / KING) % Number(table.config.suits)],
    }));
    table.setPile('stock', table.random.shuffled(cards));
    for (let dealt = 0; dealt < OPENING_CARDS; dealt++) {
      table.dealCards('stock', COLUMNS[dealt % COLUMNS.length]);
    }
    for (const column of COLUMNS) uncover(table, column);
  },

  moves: (table) => [
    ...COLUMNS.flatMap((from) =>
      runMoves(table, from, runLength(table.getPile(from), followsSuit), COLUMNS, accepts),
    ),
    ...(mayDeal(table) ? [{ type: 'draw' }] : []),
  ],

  play(table, move) {
    table.carry(move);
    for (const column of COLUMNS) {
      if (move.type === 'draw') table.dealCards('stock', column, 1, true);
      tidyColumn(table, column);
    }
  },

  score: (table) => POINTS.start - table.moves + POINTS.suit * suitsDone(table),
  outcome: (table) => (suitsDone(table) === FOUNDATIONS.length ? 'won' : 'playing'),
  explain: (table, move) =>
    move.type === 'draw' && table.topCard('stock')
      ? 'No cards are dealt while a column is empty.'
      : undefined,
};

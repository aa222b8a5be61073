import { SUITS, type Card } from './cards.js';
import { accepts, COLUMNS, passesLeft, type KlondikeData } from './klondike.js';
import type { CardMove, Table } from './table-rules.js';

type KlondikeTable = Table<KlondikeData>;

function goesHome(table: Table, card: Card): boolean {
  return table.getPile(card.suit).length === card.rank - 1;
}

/** Moves that gain nothing are worth 0, so that following the hints never goes round in circles. */
function worth(table: Table, { type, from = '', to = '', count = 1 }: CardMove): number {
  if (type !== 'move') return type === 'finish' ? 100 : 0;
  const cards = table.getPile(from);
  const below = cards.at(-count - 1);
  const isHomeward = !COLUMNS.includes(to);
  if (isHomeward && cards.at(-1)!.rank <= 2) return 90;
  if (from === 'waste') return isHomeward ? 30 : 20;
  if (!COLUMNS.includes(from)) return 0;
  if (below?.faceUp === false) return 50 + cards.length - count;
  if (isHomeward) return 30;
  if (!below) return table.topCard(to) ? 10 : 0;
  return goesHome(table, below) ? 15 : 0;
}

/** The cards that drawing on would turn up. */
function cardsToCome(table: KlondikeTable): Card[] {
  const draw = Number(table.config.draw);
  const stock = [...table.getPile('stock')].reverse();
  const turnedUp = (cards: Card[]): Card[] =>
    cards.filter((_, index) => (index + 1) % draw === 0 || index === cards.length - 1);
  const nextPass = passesLeft(table) ? turnedUp([...table.getPile('waste'), ...stock]) : [];
  return [...turnedUp(stock), ...nextPass];
}

function isDrawingUseful(table: KlondikeTable): boolean {
  return cardsToCome(table).some(
    (card) => goesHome(table, card) || COLUMNS.some((pile) => accepts(card, table.topCard(pile))),
  );
}

/** Those that gain something, the best first. */
export function plainMoves(table: KlondikeTable, moves: CardMove[]): CardMove[] {
  return moves
    .filter((move) => worth(table, move))
    .sort((first, second) => worth(table, second) - worth(table, first));
}

/** A move by rules of thumb. */
export function hintAmong(table: KlondikeTable, moves: CardMove[]): CardMove | undefined {
  return (
    plainMoves(table, moves)[0] ??
    moves.find(({ type }) => type === 'draw' && isDrawingUseful(table))
  );
}

/** Whether a card that comes back from a foundation could take one that is waiting, or the next one back. */
function isTakingBackUseful(table: KlondikeTable, moves: CardMove[]): boolean {
  const waiting = [
    ...cardsToCome(table),
    ...['waste', ...SUITS].map((pile) => table.topCard(pile)),
    ...COLUMNS.map((pile) => table.getPile(pile).find(({ faceUp }) => faceUp)),
  ];
  return moves.some(
    ({ from = '' }) =>
      SUITS.some((suit) => suit === from) &&
      waiting.some((card) => card && accepts(card, table.topCard(from))),
  );
}

export function isStuck(table: KlondikeTable, moves: CardMove[]): boolean {
  return !hintAmong(table, moves) && !isTakingBackUseful(table, moves);
}

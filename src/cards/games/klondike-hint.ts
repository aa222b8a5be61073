import type { Advice } from '../ruled/definition.js';
import type { Card } from '../rules/cards.js';
import { accepts, COLUMNS, type KlondikeData } from '../rules/klondike.js';
import type { CardMove, Table } from '../rules/table-rules.js';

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

/** Whether drawing on would turn up a card that can be played. */
function isDrawingUseful(table: KlondikeTable): boolean {
  const draw = Number(table.config.draw);
  const stock = [...table.getPile('stock')].reverse();
  const turnedUp = (cards: Card[]): Card[] =>
    cards.filter((_, index) => (index + 1) % draw === 0 || index === cards.length - 1);
  const hasPass = table.config.scoring !== 'vegas' || table.data.pass < draw;
  const nextPass = hasPass ? turnedUp([...table.getPile('waste'), ...stock]) : [];
  return [...turnedUp(stock), ...nextPass].some(
    (card) => goesHome(table, card) || COLUMNS.some((pile) => accepts(card, table.topCard(pile))),
  );
}

export function hint(table: KlondikeTable, moves: CardMove[]): Advice {
  const [best] = moves
    .filter((move) => worth(table, move))
    .sort((first, second) => worth(table, second) - worth(table, first));
  return { move: best ?? moves.find(({ type }) => type === 'draw' && isDrawingUseful(table)) };
}

import { range } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import { isRed, SUITS, type Card } from './cards.js';
import { countBlockers, movesFeat } from './par.js';
import {
  alternates,
  cardsHome,
  foundationMoves,
  pileNames,
  runLength,
  runMoves,
} from './patience.js';
import type { CardGameRules, CardMove, Table } from './table-rules.js';

export interface FreeCellData {
  /** Microsoft's number of the deal. */
  deal: number;
}

export const COLUMNS = pileNames('column', 8);
export const CELLS = pileNames('cell', 4);
const LAST_DEAL = 1_000_000;
/** The solver has won each deal up to this one, but for the impossible one. */
const LAST_PROVEN_DEAL = 32_000;
const IMPOSSIBLE_DEAL = 11_982;
const SOURCES = [...COLUMNS, ...CELLS];
const POINTS_PER_CARD = 10;
const PAR = { base: 22, byHand: 42 };

function winnableDeal(random: Random): number {
  const deal = random.between(1, LAST_PROVEN_DEAL - 1);
  return deal < IMPOSSIBLE_DEAL ? deal : deal + 1;
}

/** The cards in the order in which Microsoft's FreeCell deals them. */
function microsoftOrder(deal: number): Card[] {
  const deck = range(52);
  let seed = deal;
  return range(52).map(() => {
    seed = (Math.imul(214013, seed) + 2531011) & 0x7fffffff;
    const index = (seed >> 16) % deck.length;
    const card = deck[index];
    deck[index] = deck.at(-1)!;
    deck.pop();
    const name = { rank: (card >> 2) + 1, suit: SUITS[card & 3] };
    return { id: card + 1, deck: 1, ...name, score: 0, faceUp: true };
  });
}

/** How many cards could be moved one by one, by way of the free cells and empty columns. */
export function capacity(table: Table, toEmptyColumn: boolean): number {
  const empty = (piles: string[]): number => piles.filter((pile) => !table.topCard(pile)).length;
  return (empty(CELLS) + 1) * 2 ** (empty(COLUMNS) - Number(toEmptyColumn));
}

/** A card is safe when no card in play could still need to lie on it. */
function safeMove(table: Table): CardMove | undefined {
  return foundationMoves(table, SOURCES).find(({ from }) => {
    const card = table.topCard(from!)!;
    const opposite = SUITS.filter((suit) => isRed({ ...card, suit }) !== isRed(card));
    return card.rank <= 2 || opposite.every((suit) => table.getPile(suit).length >= card.rank - 1);
  });
}

/** Without automatic moves, the player also takes most cards home one by one. */
export function freecellPar(start: Table, end: Table): number {
  const isByHand = !start.config.automatic && !end.switched;
  return PAR.base + countBlockers(start, COLUMNS) + (isByHand ? PAR.byHand : 0);
}

export const freecellRules: CardGameRules<FreeCellData> = {
  name: 'freecell',
  feat: movesFeat,
  options: { deal: { least: 1, most: LAST_DEAL }, automatic: [true, false] },
  switches: ['automatic'],

  deal(table) {
    const deal = Number(table.config.deal ?? winnableDeal(table.random));
    const cards = microsoftOrder(deal);
    for (const [column, name] of COLUMNS.entries()) {
      table.setPile(
        name,
        cards.filter((_, index) => index % COLUMNS.length === column),
      );
    }
    return { deal };
  },

  moves(table) {
    const [toCard, toEmpty] = [capacity(table, false), capacity(table, true)];
    const accepts = (card: Card, top: Card | undefined, count: number): boolean =>
      top ? alternates(card, top) && count <= toCard : count <= toEmpty;
    return [
      ...foundationMoves(table, SOURCES),
      ...SOURCES.flatMap((from) => [
        ...runMoves(table, from, runLength(table.getPile(from), alternates), COLUMNS, accepts),
        ...runMoves(table, from, 1, CELLS, (_, top) => !top),
      ]),
    ];
  },

  play(table, move) {
    let next: CardMove | undefined = move;
    while (next) {
      table.carry(next);
      next = table.config.automatic ? safeMove(table) : undefined;
    }
  },

  score: (table) => cardsHome(table) * POINTS_PER_CARD,
  outcome: (table) => (cardsHome(table) === 52 ? 'won' : 'playing'),
};

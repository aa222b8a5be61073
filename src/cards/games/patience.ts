import type { Advice, Adviser, CardGame, Phrase, PileLayout } from '../ruled/definition.js';
import { SUITS } from '../rules/cards.js';
import type { CardGameRules, CardMove, Table } from '../rules/table-rules.js';
import type { Solver } from './solver-advice.js';

/** From one row of cards to the next, in card heights. */
export const ROW = 1.08;

export const SOLVER_TEXTS = {
  winnable: 'Can this still be won?',
  'is-winnable': 'Yes, this game can still be won.',
  'is-impossible': 'This game cannot be won from here.',
  'is-unknown': 'Unknown: the search ended without an answer.',
};

export const DEAL_TEXTS = {
  deal: 'Deal',
  dealNumber: 'Deal {number}',
  score: 'Score',
  moves: 'Moves',
};

/** What the patiences with lists of winnable deals have in common. */
export const LISTED = {
  texts: { ...DEAL_TEXTS, 'only-winnable': 'Only deals that can be won' },
  presentation: {
    preferences: { 'only-winnable': [true, false] },
    handed: true,
    cascade: true,
    dealName,
  },
};

function dealName({ config }: Table): Phrase | undefined {
  return config.deal ? ['dealNumber', { number: String(config.deal) }] : undefined;
}

export function dealReadout({ config }: Table): [string, string][] {
  return config.deal ? [['deal', String(config.deal)]] : [];
}

export function columnLayouts(names: string[], y: number, left = 0): PileLayout[] {
  return names.map((name, x) => ({
    name,
    x: left + x,
    y,
    fan: 'down',
    label: ['column', { number: x + 1 }],
  }));
}

/** In a row, or with `across` in rows of that many. */
export function foundationLayouts(left: number, across = 4): PileLayout[] {
  return SUITS.map((name, index) => ({
    name,
    x: left + (index % across),
    y: Math.floor(index / across) * ROW,
    placeholder: name,
    group: 'foundations',
  }));
}

/** Home if it can go there; else onto the one card that takes it; else to the first free place. */
export function obviousMove(table: Table, moves: CardMove[]): CardMove | undefined {
  const isSuit = (pile?: string): boolean => SUITS.some((suit) => suit === pile);
  if (isSuit(moves[0].from)) return undefined;
  const ontoCards = moves.filter(({ to }) => table.topCard(to!));
  return (
    moves.find(({ to }) => isSuit(to)) ?? (ontoCards[1] ? undefined : (ontoCards[0] ?? moves[0]))
  );
}

/** The hint where the solver has no win to show. */
type Fallback<Data> = (table: Table<Data>, moves: CardMove[]) => CardMove | undefined;

/** Hints, and the answer to "Can this still be won?", from a solver in a worker. */
export function solverAdvisers<Data>(
  rules: CardGameRules<Data>,
  solver: Solver,
  fallback?: Fallback<Data>,
): CardGame<Data>['advisers'] {
  const consult = async (context: Parameters<Adviser<Data>>[1]): Promise<Advice> =>
    (await import('./solver-advice.js')).consult(rules as CardGameRules, solver, context);
  return {
    async hint(table, context) {
      const { move, say } = await consult(context);
      const guess = move ?? fallback?.(table, context.moves);
      return {
        move: guess,
        say: move || (guess && say === 'is-unknown') ? undefined : say,
      };
    },
    winnable: async (_, context) => ({ ...(await consult(context)), move: undefined }),
  };
}

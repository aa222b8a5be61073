import { KING } from '../../rules/cards.js';
import { PASSES, PLACES, type PyramidData } from '../../rules/pyramid.js';
import type { CardMove } from '../../rules/table-rules.js';
import type { Question, Solving } from '../analysis.js';
import { DRAW, ranksIn, solve, survey } from './search.js';

interface Position {
  left: number;
  /** A bit for each card of waste and stock that is still there, in the order of drawing. */
  stock: number;
  /** The cards before this index have been drawn. */
  drawn: number;
  pass: number;
}

function drawFrom(position: Position): [CardMove, Position][] {
  const { stock, drawn, pass } = position;
  const rest = (stock >> drawn) << drawn;
  if (rest) return [[DRAW, { ...position, drawn: 32 - Math.clz32(rest & -rest) }]];
  return stock && pass < PASSES ? [[DRAW, { ...position, drawn: 0, pass: pass + 1 }]] : [];
}

export function job({ state, budget = 1_000_000 }: Question): Solving {
  const { ranks, left, freeIn } = survey(state, PLACES);
  const waste = ranksIn(state, 'waste');
  const stock = [...waste, ...ranksIn(state, 'stock').reverse()];

  function successors(position: Position): [CardMove, Position][] {
    const top = 31 - Math.clz32(position.stock & ((1 << position.drawn) - 1));
    const cards = freeIn(position.left).map((index) => ({
      name: PLACES[index].name,
      rank: ranks[index],
      left: 1 << index,
      stock: 0,
    }));
    if (top >= 0) cards.push({ name: 'waste', rank: stock[top], left: 0, stock: 1 << top });
    const pair = (
      card: (typeof cards)[0],
      other = { ...card, name: 'discards' },
    ): [CardMove, Position] => [
      { type: 'move', from: card.name, to: other.name, count: 1 },
      {
        ...position,
        left: position.left & ~(card.left | other.left),
        stock: position.stock & ~(card.stock | other.stock),
      },
    ];
    const king = cards.find(({ rank }) => rank === KING);
    if (king) return [pair(king)];
    const pairs = cards.flatMap((card, index) =>
      cards
        .slice(index + 1)
        .filter(({ rank }) => rank + card.rank === KING)
        .map((other) => pair(card, other)),
    );
    return [...pairs, ...drawFrom(position)];
  }

  const { pass } = state.data as PyramidData;
  return solve<Position>(
    {
      start: { left, stock: (1 << stock.length) - 1, drawn: waste.length, pass },
      successors,
      keyOf: (position) => position.left * 2 ** 24 + position.stock,
      spent: (position) => position.pass * 32 + position.drawn,
    },
    budget,
  );
}

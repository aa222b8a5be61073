import { SUITS, type Card, type Suit } from '../../rules/cards.js';
import type { CardMove, CardState } from '../../rules/table-rules.js';
import { CELLS, COLUMNS } from '../../rules/freecell.js';
import { AT_HOME, CARDS, IN_CELL, NO_CARD, ON_TABLE, Position } from './position.js';
import type { Step } from './search.js';

const PLACES = [...COLUMNS, ...CELLS];

function numberOf({ rank, suit }: Card): number {
  return (rank - 1) * 4 + SUITS.indexOf(suit as Suit);
}

function pilesOf({ piles }: CardState): number[][] {
  return PLACES.map((name) => (piles[name] ?? []).map(numberOf));
}

export function positionOf(state: CardState): Position {
  const position = new Position();
  position.below.fill(AT_HOME);
  for (const [place, cards] of pilesOf(state).entries()) {
    const ground = place < COLUMNS.length ? ON_TABLE : IN_CELL;
    cards.forEach((card, index) => (position.below[card] = cards[index - 1] ?? ground));
  }
  position.survey();
  return position;
}

/** The steps as moves of the rules, with the safe moves spelt out where the rules do not make them. */
export function movesOf(state: CardState, steps: Step[]): CardMove[] {
  const position = positionOf(state);
  const piles = pilesOf(state);
  const placeOf = (card: number): number => piles.findIndex((pile) => pile.includes(card));
  const carry = (card: number, target: number): CardMove => {
    const from = placeOf(card);
    const first = target === IN_CELL ? COLUMNS.length : 0;
    const to =
      target < CARDS
        ? placeOf(target)
        : piles.findIndex((pile, place) => place >= first && !pile.length);
    const run = piles[from].splice(piles[from].indexOf(card));
    if (target !== AT_HOME) piles[to].push(...run);
    position.move(card, target);
    const name = target === AT_HOME ? SUITS[card & 3] : PLACES[to];
    return { type: 'move', from: PLACES[from], to: name, count: run.length };
  };
  const moves: CardMove[] = [];
  for (const [card, target] of steps) {
    moves.push(carry(card, target));
    for (let safe = position.safeCard(); safe !== NO_CARD; safe = position.safeCard()) {
      const move = carry(safe, AT_HOME);
      if (!state.config.automatic) moves.push(move);
    }
  }
  return moves;
}

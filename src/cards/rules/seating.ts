import { refuseMove } from '../../core/errors.js';
import { hash } from '../../core/hash.js';
import { NO_CHANCE, type RoomChoices, type Seating } from '../../core/seating.js';
import { isUnknown, type Card } from './cards.js';
import {
  defineCardGame,
  matches,
  Table,
  type CardConfig,
  type CardGameRules,
  type CardMove,
  type CardSeats,
  type CardState,
} from './table-rules.js';

export type CardSeating = Seating<CardConfig, CardState, CardMove>;

const USUAL_PAUSE_MS = 1200;
const MOST_CARDS_IN_PILE = 2048;

/** Its id tells where it lies, so that a view can follow it, and nothing else. */
function unknownCard(pileNumber: number, index: number): Card {
  const id = -(pileNumber * MOST_CARDS_IN_PILE + index + 1);
  return { id, deck: 0, rank: 0, suit: 'black', score: 0, faceUp: false };
}

function isSeen(seats: CardSeats, pile: string, card: Card, seat: number): boolean {
  const holder = seats.holder(pile);
  return holder === undefined ? card.faceUp || !!seats.isKnown?.(pile) : holder === seat;
}

function pileAsSeen(seats: CardSeats, pile: string, cards: readonly Card[], seat: number): Card[] {
  const [isOwn, pileNumber] = [seats.holder(pile) === seat, hash(pile) >>> 12];
  return cards.map((card, index) => {
    if (!isSeen(seats, pile, card, seat)) return unknownCard(pileNumber, index);
    return isOwn && !card.faceUp ? { ...card, faceUp: true } : card;
  });
}

function viewOf(seats: CardSeats, state: CardState, seat: number): CardState {
  const piles = Object.keys(state.piles)
    .sort()
    .map((pile) => [pile, pileAsSeen(seats, pile, state.piles[pile], seat)]);
  const data = seats.data ? seats.data(new Table(state), seat) : state.data;
  return { ...state, piles: Object.fromEntries(piles), data, random: NO_CHANCE };
}

/** Where a card lay in a sorted hand would tell of the cards beside it. */
function moveAsSeen(seats: CardSeats, move: CardMove, before: CardState, seat: number): CardMove {
  if (seats.secret?.includes(move.type)) return { type: move.type };
  const { position, ...rest } = move;
  const card = position && before.piles[move.from!]?.[position - 1];
  return card && !isSeen(seats, move.from!, card, seat) ? rest : move;
}

function revealsSecret(seats: CardSeats, { piles, random }: CardState, seat: number): boolean {
  const isRevealed = (pile: string): boolean =>
    piles[pile].some((card) => isUnknown(card) && isSeen(seats, pile, card, seat));
  return random.some(Boolean) || Object.keys(piles).some(isRevealed);
}

function choicesOf({ options = {}, seats }: CardGameRules): RoomChoices {
  const lists = Object.entries(options).filter(([, option]) => Array.isArray(option));
  return seats!.options ?? (Object.fromEntries(lists) as RoomChoices);
}

/** For a definition that has `seats`. */
export function cardSeating(game: CardGameRules): CardSeating {
  const [rules, seats] = [defineCardGame(game), game.seats!];
  const [least, most] = seats.players;
  const movesOf = (state: CardState, seat: number): CardMove[] =>
    seats.moves?.(new Table(state), seat) ?? game.moves(new Table(state));
  return {
    rules,
    choices: choicesOf(game),
    lowestWins: seats.lowestWins,
    range: () => [least, most],
    config: (options, { length: players }) => ({
      ...options,
      ...seats.config,
      ...(least < most && { players }),
    }),
    toMove: (state) => seats.toMove(new Table(state)),
    movesOf,
    admit: (state, move, seat) =>
      movesOf(state, seat).find((legal) => matches(legal, move)) ??
      refuseMove('Your seat has no such move now.'),
    view: (state, seat) => viewOf(seats, state, seat),
    viewOfMove: (move, before, seat) => moveAsSeen(seats, move, before, seat),
    foresee(view, move, seat) {
      const after = rules.play(view, move);
      return revealsSecret(seats, after, seat) ? undefined : viewOf(seats, after, seat);
    },
    automatic(state) {
      const [move] = rules.legalMoves(state);
      return move && { move, delay: seats.pause?.(new Table(state)) ?? USUAL_PAUSE_MS };
    },
    scoreOf: (state, seat) => seats.score(new Table(state), seat),
  };
}

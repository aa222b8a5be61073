import { isIntegerIn, quote } from '../../core/checks.js';
import { checkChoice, checkRange } from '../../core/config.js';
import { refuseConfig, refuseMove } from '../../core/errors.js';
import { range } from '../../core/lists.js';
import { Random } from '../../core/random.js';
import type { Rules } from '../../core/rules.js';
import { bestOrder, tricksOn } from './best-order.js';
import { CARD_COUNT, combinations, trickValue, type Card } from './cards.js';
import type { QombiConfig, QombiMove, QombiState } from './types.js';

const PLACES = 12;
const PENALTY = 3;
export const CLUE_COST = 2;
const MOST_NEW_LAYOUTS = 100_000;
const MINUTE = 60;
const TIME_LIMIT = 100 * MINUTE;

function layOut(random: Random): Pick<QombiState, 'table' | 'deck' | 'random'> {
  const deck = random.shuffled(range(CARD_COUNT));
  return { table: deck.splice(0, PLACES), deck, random: random.state };
}

function start(config: QombiConfig = {}, seed = ''): QombiState {
  const { timed = false, learn = false, oneLayout, newLayouts = 0 } = config;
  checkRange('newLayouts', newLayouts, 0, MOST_NEW_LAYOUTS);
  checkChoice('oneLayout', oneLayout, [true, false]);
  if (timed !== !!timed || learn !== !!learn) refuseConfig('timed and learn are true or false.');
  return {
    timed,
    learn,
    ...(oneLayout && { oneLayout }),
    ...range(newLayouts).reduce(
      ({ random }) => layOut(new Random(random)),
      layOut(Random.from(seed)),
    ),
    score: timed ? 120 : 100,
    trickNumber: 1,
    tricks: 0,
    seconds: 0,
    moved: false,
    peeked: false,
    outcome: 'playing',
  };
}

function filledPlaces({ table }: QombiState): number[] {
  return range(PLACES).filter((place) => table[place] !== null);
}

function cardsAt({ table }: QombiState, places: number[], least: number): Card[] {
  const isSound =
    Array.isArray(places) &&
    isIntegerIn(places.length, least, 3) &&
    new Set(places).size === places.length &&
    places.every((place) => isIntegerIn(place, 0, PLACES - 1) && table[place] !== null);
  if (!isSound) refuseMove(`This takes ${least === 3 ? 3 : '1 to 3'} different places with cards.`);
  return places.map((place) => table[place]!);
}

function without({ table }: QombiState, places: number[]): QombiState['table'] {
  return table.map((card, place) => (places.includes(place) ? null : card));
}

/** Fills the gaps as far as the deck goes. Only a deal that costs nothing keeps the trick number. */
function deal(state: QombiState, gapped: QombiState['table'], cost: number): Partial<QombiState> {
  const deck = [...state.deck];
  const table = gapped.map((card) => card ?? deck.shift() ?? null);
  const trickNumber = cost ? 1 : state.trickNumber;
  return { table, deck, trickNumber, score: state.score - cost, peeked: false };
}

function take(state: QombiState, places: number[]): Partial<QombiState> {
  const value = trickValue(cardsAt(state, places, 3));
  if (!value) return { score: state.score - PENALTY };
  return {
    table: without(state, places),
    score: state.score + value * state.trickNumber,
    trickNumber: state.trickNumber + 1,
    tricks: state.tricks + 1,
  };
}

function tick({ timed, seconds: before, score }: QombiState, count: number): Partial<QombiState> {
  if (!timed || !isIntegerIn(count, 0, Infinity))
    refuseMove('Only a timed game has whole seconds.');
  const minutesBefore = Math.floor(before / MINUTE);
  const seconds = Math.min(before + count, TIME_LIMIT, (minutesBefore + score) * MINUTE);
  return { seconds, score: score - Math.floor(seconds / MINUTE) + minutesBefore };
}

/** The card is one of the trick that the best order begins with. */
function giveClue({ table, trickNumber, score }: QombiState): Partial<QombiState> {
  const [first] = bestOrder(tricksOn(table), trickNumber).tricks;
  return { score: score - CLUE_COST, clue: first ? first.places[0] : null, helped: true };
}

/** Why a move is not allowed now, but for its places. */
export function objection(state: QombiState, move: QombiMove): string | false {
  const [isFull, left] = [!state.table.includes(null), state.deck.length];
  if (state.outcome !== 'playing') return 'The game is over.';
  if (move.type === 'new-layout' && state.oneLayout) return 'This game has only one layout.';
  if (move.type === 'new-layout') return state.moved && 'A move has been made.';
  if (move.type === 'clue') return state.clue !== undefined && 'This table has had its clue.';
  if (move.type === 'finish') return left > 0 && 'The deck still has cards.';
  if (move.type === 'refill')
    return (isFull || !left) && 'A refill needs gaps, and cards in the deck.';
  if (move.type !== 'peek' && move.type !== 'exchange') return false;
  const needed = move.type === 'exchange' ? move.places?.length : 1;
  return (!isFull || left < needed) && 'This needs a full table, and enough cards in the deck.';
}

function changesBy(state: QombiState, move: QombiMove): Partial<QombiState> {
  switch (move.type) {
    case 'take':
      return take(state, move.places);
    case 'refill':
      return deal(state, state.table, filledPlaces(state).length ? PENALTY : 0);
    case 'exchange': {
      const cost = PENALTY * cardsAt(state, move.places, 1).length;
      return deal(state, without(state, move.places), cost);
    }
    case 'new-layout':
      return { ...layOut(new Random(state.random)), moved: false };
    case 'peek':
      return { score: state.score - 1, peeked: true };
    case 'clue':
      return giveClue(state);
    case 'tick':
      return { ...tick(state, move.count), moved: state.moved };
    case 'finish':
      return { outcome: 'finished' };
    case 'give-up':
      return { outcome: 'lost' };
    default:
      return refuseMove(`There is no move of type ${quote((move as QombiMove).type)}.`);
  }
}

function play(state: QombiState, move: QombiMove): QombiState {
  const reason = objection(state, move);
  if (reason) refuseMove(reason);
  const next = { ...state, moved: true, ...changesBy(state, move) };
  if (next.table !== state.table) delete next.clue;
  return next.score > 0 && next.seconds < TIME_LIMIT ? next : { ...next, outcome: 'lost' };
}

/** The tricks come first. Ticks, clues and giving up are left out. */
function legalMoves(state: QombiState): QombiMove[] {
  const choices = (size: number): number[][] => combinations(filledPlaces(state), size);
  const valueOf = (places: number[]): number => trickValue(cardsAt(state, places, 3));
  const triples = choices(3).map((places) => ({ places, value: valueOf(places) }));
  const moves: QombiMove[] = [
    ...triples
      .sort((first, second) => second.value - first.value)
      .map(({ places }) => ({ type: 'take' as const, places })),
    ...(['refill', 'finish', 'new-layout', 'peek'] as const).map((type) => ({ type })),
    ...[1, 2, 3].flatMap(choices).map((places) => ({ type: 'exchange' as const, places })),
  ];
  return moves.filter((move) => !objection(state, move));
}

export const qombi: Rules<QombiConfig, QombiState, QombiMove> = {
  game: 'qombi',
  version: 1,
  start,
  play,
  legalMoves,
  score: (state) => state.score,
  outcome: (state) => state.outcome,
  effort: () => 10,
};

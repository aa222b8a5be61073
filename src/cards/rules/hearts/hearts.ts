import { newDecks, type Card } from '../cards.js';
import type { CardGameRules, CardMove, Table } from '../table-rules.js';
import { chooseCard, choosePass } from './computer.js';
import {
  handScores,
  isOpener,
  playableCards,
  pointsIn,
  restrictionOn,
  strength,
  winningCard,
  type Restriction,
  type SeatView,
} from './tricks.js';

/** Clockwise, from the player's seat on. */
export const SEATS = ['south', 'west', 'north', 'east'] as const;
const PASS_SIZE = 3;
const TARGET = 100;
/** How many seats to the left the cards go, hand after hand. */
const PASS_DISTANCES = [1, 3, 2, 0];
const HAND_ORDER = ['clubs', 'diamonds', 'spades', 'hearts'];
const REASONS: Record<Restriction, string> = {
  'lead-two': 'The two of clubs leads the first trick.',
  'follow-suit': 'A player who can follow suit must.',
  unbroken: 'Hearts cannot be led until one has been played.',
  'first-trick': 'No points may be played to the first trick.',
};

export interface HeartsData {
  /** From 0. */
  hand: number;
  phase: 'pass' | 'play' | 'scored';
  /** The seat that leads this trick, as an index of `SEATS`. */
  leader: number;
  totals: number[];
}

export type HeartsTable = Table<HeartsData>;

const handOf = (seat: number): string => SEATS[seat % 4];
const trickOf = (seat: number): string => `${handOf(seat)}-trick`;
const takenBy = (seat: number): string => `${handOf(seat)}-taken`;

export function passDistance({ hand }: Pick<HeartsData, 'hand'>): number {
  return PASS_DISTANCES[hand % PASS_DISTANCES.length];
}

export function pointsTaken(table: Table): number[] {
  return SEATS.map((_, seat) => pointsIn(table.getPile(takenBy(seat))));
}

function currentTrick(table: HeartsTable): Card[] {
  return SEATS.flatMap((_, offset) => table.getPile(trickOf(table.data.leader + offset)));
}

/** The seat that plays next. Undefined while no card is due. */
export function seatToPlay(table: HeartsTable): number | undefined {
  const { length } = currentTrick(table);
  return table.data.phase === 'play' && length < 4 ? (table.data.leader + length) % 4 : undefined;
}

export function seatView(table: HeartsTable, seat: number): SeatView {
  const played = SEATS.flatMap((_, taker) => table.getPile(takenBy(taker)));
  return { hand: table.getPile(handOf(seat)), trick: currentTrick(table), played };
}

export function trickWinner(table: HeartsTable): number {
  const trick = currentTrick(table);
  return (table.data.leader + trick.indexOf(winningCard(trick))) % 4;
}

/** The rule that keeps the player from playing the card at `position` of their hand. */
export function restrictionAt(table: HeartsTable, position: number): Restriction | undefined {
  const view = seatView(table, 0);
  const card = view.hand[position - 1];
  return card && seatToPlay(table) === 0 ? restrictionOn(card, view) : undefined;
}

function setHand(table: Table, seat: number, cards: readonly Card[]): void {
  const order = (card: Card): number => HAND_ORDER.indexOf(card.suit) * 20 + strength(card);
  const hand = cards.map((card) => ({ ...card, faceUp: seat === 0 }));
  table.setPile(
    handOf(seat),
    hand.sort((first, second) => order(first) - order(second)),
  );
}

function openingSeat(table: Table): number {
  return SEATS.findIndex((seat) => table.getPile(seat).some(isOpener));
}

function dealHand(table: Table, hand: number): Omit<HeartsData, 'totals'> {
  const deck = table.random.shuffled(newDecks());
  table.setPile('discards', []);
  for (const seat of SEATS.keys()) {
    setHand(table, seat, deck.splice(0, 13));
    table.setPile(takenBy(seat), []);
  }
  const passes = passDistance({ hand }) > 0;
  return { hand, phase: passes ? 'pass' : 'play', leader: passes ? 0 : openingSeat(table) };
}

function passCards(table: HeartsTable): void {
  const passed = SEATS.map((name, seat) =>
    seat ? choosePass(table.getPile(name)) : table.takeCards('passing', 1, PASS_SIZE),
  );
  for (const [seat, name] of SEATS.entries()) {
    const kept = table.getPile(name).filter((card) => !passed[seat].includes(card));
    const received = passed[(seat + 4 - passDistance(table.data)) % 4];
    const shown = seat ? received : received.map((card) => ({ ...card, highlighted: true }));
    setHand(table, seat, [...kept, ...shown]);
  }
  table.data.phase = 'play';
  table.data.leader = openingSeat(table);
}

function playForComputer(table: HeartsTable, seat: number): void {
  const view = seatView(table, seat);
  const position = view.hand.indexOf(chooseCard(view)) + 1;
  table.addCards(trickOf(seat), table.takeCards(handOf(seat), position, 1), true);
}

/** At the end of a hand, each seat keeps only the cards that count, face up. */
function showPoints(table: Table): void {
  for (const seat of SEATS.keys()) {
    const taken = table.takeCards(takenBy(seat), 1, 52);
    table.addCards(
      takenBy(seat),
      taken.filter((card) => pointsIn([card])),
      true,
    );
    table.addCards(
      'discards',
      taken.filter((card) => !pointsIn([card])),
    );
  }
}

function gatherTrick(table: HeartsTable): void {
  const { data } = table;
  data.leader = trickWinner(table);
  for (const seat of SEATS.keys()) table.moveCards(trickOf(seat), takenBy(data.leader), 1, false);
  if (table.topCard('south')) return;
  data.totals = handScores(pointsTaken(table)).map((points, seat) => data.totals[seat] + points);
  data.phase = 'scored';
  showPoints(table);
}

function picks(table: Table, from: string, to: string, cards = table.getPile(from)): CardMove[] {
  const pile = table.getPile(from);
  return cards.map((card) => ({ type: 'pick', from, position: pile.indexOf(card) + 1, to }));
}

function passingMoves(table: Table): CardMove[] {
  const isReady = table.getPile('passing').length === PASS_SIZE;
  const onward = isReady ? [{ type: 'pass' }] : picks(table, 'south', 'passing');
  return [...onward, ...picks(table, 'passing', 'south')];
}

/** The computer's cards follow from the rules, so a record cannot make them play badly. */
export const heartsRules: CardGameRules<HeartsData> = {
  name: 'hearts',
  undo: false,

  deal: (table) => ({ ...dealHand(table, 0), totals: [0, 0, 0, 0] }),

  moves(table) {
    if (table.data.phase === 'pass') return passingMoves(table);
    if (table.data.phase === 'scored') return [{ type: 'deal' }];
    if (seatToPlay(table) !== 0) return [{ type: 'continue' }];
    return picks(table, 'south', trickOf(0), playableCards(seatView(table, 0)));
  },

  play(table, move) {
    const seat = seatToPlay(table);
    if (move.type === 'pick') {
      table.changeCards('south', 0, { highlighted: false });
      table.carry(move);
      setHand(table, 0, table.getPile('south'));
    } else if (move.type === 'pass') passCards(table);
    else if (move.type === 'deal') Object.assign(table.data, dealHand(table, table.data.hand + 1));
    else if (seat === undefined) gatherTrick(table);
    else playForComputer(table, seat);
  },

  score: ({ data }) => data.totals[0],

  outcome({ data: { totals } }) {
    const lowest = Math.min(...totals);
    const isShared = totals.indexOf(lowest) !== totals.lastIndexOf(lowest);
    if (Math.max(...totals) < TARGET || isShared) return 'playing';
    return totals[0] === lowest ? 'won' : 'lost';
  },

  explain(table, { position }) {
    const restriction = typeof position === 'number' && restrictionAt(table, position);
    return restriction ? REASONS[restriction] : undefined;
  },
};

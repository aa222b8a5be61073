import { newDecks, type Card } from '../cards.js';
import type { CardGameRules, CardMove, CardSeats, Table } from '../table-rules.js';
import { choosePass } from './computer.js';
import {
  handOf,
  hasRealSeats,
  holderOf,
  normalMove,
  PASS_SIZE,
  passDistance,
  passingOf,
  passMove,
  pick,
  playerAt,
  PLAYERS,
  pointsTaken,
  seatOfMove,
  SEATS,
  seatsToMove,
  seatToPlay,
  seatView,
  takenBy,
  trickOf,
  trickWinner,
  type HeartsData,
  type HeartsTable,
} from './seats.js';
import {
  handScores,
  isOpener,
  playableCards,
  pointsIn,
  restrictionOn,
  strength,
  type Restriction,
} from './tricks.js';

const TARGET = 100;
const PAUSE_MS = { trick: 1200, hand: 6000 };
const CONTINUE = { type: 'continue' };
const HAND_ORDER = ['clubs', 'diamonds', 'spades', 'hearts'];
const REASONS: Record<Restriction, string> = {
  'lead-two': 'The two of clubs leads the first trick.',
  'follow-suit': 'A player who can follow suit must.',
  unbroken: 'Hearts cannot be led until one has been played.',
  'first-trick': 'No points may be played to the first trick.',
};

/** The rule that keeps a seat from playing the card at `position` of its hand. */
export function restrictionAt(
  table: HeartsTable,
  position: number,
  seat = 0,
): Restriction | undefined {
  const view = seatView(table, seat);
  const card = view.hand[position - 1];
  return card && seatToPlay(table) === seat ? restrictionOn(card, view) : undefined;
}

/** The seat with the lowest total, once the game is over. */
export function winnerOf({ data: { totals } }: HeartsTable): number | undefined {
  const winner = totals.indexOf(Math.min(...totals));
  const isShared = winner !== totals.lastIndexOf(totals[winner]);
  return Math.max(...totals) < TARGET || isShared ? undefined : winner;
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
  const memory = hasRealSeats(table) && { passed: SEATS.map(() => []), plays: [] };
  return {
    hand,
    phase: passes ? 'pass' : 'play',
    leader: passes ? 0 : openingSeat(table),
    ...memory,
  };
}

function passCards(table: HeartsTable): void {
  const passed = SEATS.map((name, seat) =>
    seat && !hasRealSeats(table)
      ? choosePass(table.getPile(name))
      : table.takeCards(passingOf(seat), 1, PASS_SIZE),
  );
  for (const [seat, name] of SEATS.entries()) {
    const kept = table.getPile(name).filter((card) => !passed[seat].includes(card));
    const received = passed[(seat + 4 - passDistance(table.data)) % 4];
    const isPerson = playerAt(table, seat) === 'human';
    const shown = isPerson ? received.map((card) => ({ ...card, highlighted: true })) : received;
    setHand(table, seat, [...kept, ...shown]);
  }
  table.data.phase = 'play';
  table.data.leader = openingSeat(table);
}

function settlePass(table: HeartsTable, seat: number): void {
  const { passed } = table.data;
  if (passed) passed[seat] = table.getPile(passingOf(seat)).map(({ id }) => id);
  if (!passed || passed.every(({ length }) => length)) passCards(table);
}

function playPick(table: HeartsTable, move: CardMove, seat: number): void {
  if (playerAt(table, seat) === 'human') table.changeCards(handOf(seat), 0, { highlighted: false });
  table.carry(move);
  setHand(table, seat, table.getPile(handOf(seat)));
  if (table.data.phase !== 'play') return;
  table.changeCards(move.to!, 0, { faceUp: true });
  table.data.plays?.push([seat, table.topCard(move.to!)!.id]);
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
  if (hasRealSeats(table)) data.sheet = [...(data.sheet ?? []), data.totals];
  showPoints(table);
}

function choicesOf(table: HeartsTable, seat: number): CardMove[] {
  const [hand, passing] = [handOf(seat), passingOf(seat)];
  const picks = (from: string, to: string, cards = table.getPile(from)): CardMove[] =>
    cards.map((card) => pick(table, from, to, card));
  if (table.data.phase === 'play')
    return picks(hand, trickOf(seat), playableCards(seatView(table, seat)));
  const isReady = table.getPile(passing).length === PASS_SIZE;
  const onward = isReady ? [passMove(seat)] : picks(hand, passing);
  return playerAt(table, seat) === 'human' ? [...onward, ...picks(passing, hand)] : onward;
}

/** A normal computer player has only its own move, so a record cannot make it play badly. */
function movesOf(table: HeartsTable, seat: number): CardMove[] {
  const player = playerAt(table, seat);
  if (player === 'human') return choicesOf(table, seat);
  if (!hasRealSeats(table)) return [CONTINUE];
  return [...(player === 'normal' ? [normalMove(table, seat)] : choicesOf(table, seat)), CONTINUE];
}

const seats: CardSeats<HeartsData> = {
  players: [4, 4],
  options: { opponents: PLAYERS.slice(1) },
  config: Object.fromEntries(SEATS.map((seat) => [seat, 'human'])),
  toMove: seatsToMove,
  moves: choicesOf,
  computer: normalMove,
  holder: holderOf,
  // Each of these has lain face up in a trick.
  isKnown: (pile) => pile.endsWith('-taken'),
  data: ({ data }, seat) => ({
    ...data,
    passed: data.passed?.map((ids, passer) => (passer === seat ? ids : ids.map(() => 0))),
  }),
  score: ({ data }, seat) => data.totals[seat],
  lowestWins: true,
  pause: ({ data }) => (data.phase === 'scored' ? PAUSE_MS.hand : PAUSE_MS.trick),
};

export const heartsRules: CardGameRules<HeartsData> = {
  name: 'hearts',
  feat: ({ data }) => ({ unit: 'penalty', value: data.totals[0] }),
  undo: false,
  seats,
  extras: {
    opponents: PLAYERS.slice(1),
    ...Object.fromEntries(SEATS.map((seat) => [seat, PLAYERS])),
  },

  /** A seeded or daily game keeps the config that it has always had. */
  setUp({ config, preferences, isSeeded }) {
    const opponents = config.opponents ?? preferences?.opponents;
    return isSeeded && opponents === 'normal' ? {} : opponents ? { opponents } : {};
  },

  deal: (table) => ({ ...dealHand(table, 0), totals: [0, 0, 0, 0] }),

  moves(table) {
    if (table.data.phase === 'scored') return [{ type: 'deal' }];
    const seats = seatsToMove(table);
    return seats.length ? seats.flatMap((seat) => movesOf(table, seat)) : [CONTINUE];
  },

  /** `continue` gathers a full trick, or makes the normal computer player's move. */
  play(table, wanted) {
    const [due] = wanted.type === 'continue' ? seatsToMove(table) : [];
    const move = due === undefined ? wanted : normalMove(table, due);
    if (move.type === 'continue') gatherTrick(table);
    else if (move.type === 'deal') Object.assign(table.data, dealHand(table, table.data.hand + 1));
    else if (move.type === 'pick') playPick(table, move, seatOfMove(move)!);
    else settlePass(table, seatOfMove(move)!);
  },

  score: ({ data }) => data.totals[0],

  outcome(table) {
    const winner = winnerOf(table);
    return winner === undefined ? 'playing' : winner ? 'lost' : 'won';
  },

  explain(table, { from, position }) {
    const seat = Math.max(
      0,
      SEATS.findIndex((name) => name === from),
    );
    const restriction = typeof position === 'number' && restrictionAt(table, position, seat);
    return restriction ? REASONS[restriction] : undefined;
  },
};

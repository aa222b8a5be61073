import type { Card } from '../cards.js';
import type { CardMove, Table } from '../table-rules.js';
import { chooseCard, choosePass } from './computer.js';
import { pointsIn, winningCard, type SeatView } from './tricks.js';

/** Clockwise, from the player's seat on. */
export const SEATS = ['south', 'west', 'north', 'east'] as const;
export const PLAYERS = ['human', 'normal', 'expert'] as const;
export const PASS_SIZE = 3;
/** How many seats to the left the cards go, hand after hand. */
const PASS_DISTANCES = [1, 3, 2, 0];

export type Player = (typeof PLAYERS)[number];

export interface HeartsData {
  /** From 0. */
  hand: number;
  phase: 'pass' | 'play' | 'scored';
  /** The seat that leads this trick, as an index of `SEATS`. */
  leader: number;
  totals: number[];
  /** With real seats: the ids of the cards that each seat has settled on passing in this hand. */
  passed?: number[][];
  /** With real seats: who has played which card in this hand, in order. */
  plays?: [seat: number, id: number][];
  /** With real seats: the totals after each hand. */
  sheet?: number[][];
}

export type HeartsTable = Table<HeartsData>;

export const handOf = (seat: number): string => SEATS[seat % 4];
export const trickOf = (seat: number): string => `${handOf(seat)}-trick`;
export const takenBy = (seat: number): string => `${handOf(seat)}-taken`;
export const passingOf = (seat: number): string => (seat ? `${handOf(seat)}-passing` : 'passing');

const HOLDERS = new Map(
  SEATS.flatMap((_, seat) => [handOf(seat), passingOf(seat)].map((pile) => [pile, seat])),
);

export function holderOf(pile: string): number | undefined {
  return HOLDERS.get(pile);
}

/** Whether every seat makes its own moves. Otherwise the rules play for three of them. */
export function hasRealSeats({ config }: Table): boolean {
  return Object.keys(config).length > 0;
}

export function playerAt({ config }: Table, seat: number): Player {
  return (config[SEATS[seat]] ?? (seat ? (config.opponents ?? 'normal') : 'human')) as Player;
}

export function passDistance({ hand }: Pick<HeartsData, 'hand'>): number {
  return PASS_DISTANCES[hand % PASS_DISTANCES.length];
}

export function pointsTaken(table: Table): number[] {
  return SEATS.map((_, seat) => pointsIn(table.getPile(takenBy(seat))));
}

export function currentTrick(table: HeartsTable): Card[] {
  return SEATS.flatMap((_, offset) => table.getPile(trickOf(table.data.leader + offset)));
}

export function trickWinner(table: HeartsTable): number {
  const trick = currentTrick(table);
  return (table.data.leader + trick.indexOf(winningCard(trick))) % 4;
}

/** The seat that plays next. Undefined while no card is due. */
export function seatToPlay(table: HeartsTable): number | undefined {
  const { length } = currentTrick(table);
  return table.data.phase === 'play' && length < 4 ? (table.data.leader + length) % 4 : undefined;
}

/** People choose their cards to pass at the same time, and the computer players after them. */
export function seatsToMove(table: HeartsTable): number[] {
  const { phase, passed } = table.data;
  if (phase !== 'pass') return [seatToPlay(table) ?? []].flat();
  const waiting = [...SEATS.keys()].filter((seat) => !passed?.[seat].length);
  const people = waiting.filter((seat) => playerAt(table, seat) === 'human');
  return people.length ? people : waiting.slice(0, 1);
}

/** The seat whose move it is. Undefined for gathering a trick and for dealing. */
export function seatOfMove({ type, from, seat }: CardMove): number | undefined {
  const name = type === 'pass' || from === 'passing' ? 'south' : (seat ?? from?.split('-')[0]);
  return name === undefined ? undefined : SEATS.findIndex((one) => one === name);
}

export function seatView(table: HeartsTable, seat: number): SeatView {
  const played = SEATS.flatMap((_, taker) => table.getPile(takenBy(taker)));
  return { hand: table.getPile(handOf(seat)), trick: currentTrick(table), played };
}

export function pick(table: Table, from: string, to: string, { id }: Pick<Card, 'id'>): CardMove {
  const position = table.getPile(from).findIndex((card) => card.id === id) + 1;
  return { type: 'pick', from, position, to };
}

export function passMove(seat: number): CardMove {
  return seat ? { type: 'pass-for', seat: SEATS[seat] } : { type: 'pass' };
}

/** The thirteen cards that a seat was dealt, while it chooses three of them. */
export function dealtTo(table: Table, seat: number): Card[] {
  return [...table.getPile(passingOf(seat)), ...table.getPile(handOf(seat))];
}

/** The next move of a seat that has made up its mind: on one card to play, or on three to pass. */
export function moveWith(table: HeartsTable, seat: number, cards: Pick<Card, 'id'>[]): CardMove {
  const hand = handOf(seat);
  if (table.data.phase === 'play') return pick(table, hand, trickOf(seat), cards[0]);
  const next = cards.find(({ id }) => table.getPile(hand).some((card) => card.id === id));
  const isFull = table.getPile(passingOf(seat)).length === PASS_SIZE;
  return next && !isFull ? pick(table, hand, passingOf(seat), next) : passMove(seat);
}

/** What the normal computer player would do next in a seat that is to move. */
export function normalMove(table: HeartsTable, seat: number): CardMove {
  const isPassing = table.data.phase === 'pass';
  const cards = isPassing ? choosePass(dealtTo(table, seat)) : [chooseCard(seatView(table, seat))];
  return moveWith(table, seat, cards);
}

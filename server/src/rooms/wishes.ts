import {
  cutName,
  defaultOptions,
  LONGEST_NAME,
  NO_SEAT,
  secretSeed,
  type AnyMove,
  type RoomOptions,
  type RoomWish,
  type Seating,
} from 'parlour-elements/referee';
import { Refused } from '../refusal.js';
import type { RoomEvent, RoomState } from './room-state.js';
import type { Presence } from './views.js';

/** How long someone who is there may keep the others waiting. */
const PATIENCE_MS = 120_000;

/** Who wishes, and what only the moment knows. */
export interface Circumstances extends Presence {
  player: string;
  /** Since the last move. */
  waitedMs: number;
}

export function refuse(code: string, message: string): never {
  throw new Refused(409, code, message);
}

export function checkedOptions({ choices }: Seating, wanted: RoomOptions): RoomOptions {
  for (const [name, value] of Object.entries(wanted)) {
    if (Object.hasOwn(choices, name) && choices[name].includes(value)) continue;
    refuse('bad-option', `The game has no option ${JSON.stringify({ [name]: value })}.`);
  }
  return { ...defaultOptions(choices), ...wanted };
}

/** Throws unless the seat may make that move now. */
export function moveEvent(
  { seating, match, toMove }: RoomState,
  seat: number,
  wanted: AnyMove,
): RoomEvent {
  if (!toMove.includes(seat)) refuse('out-of-turn', 'It is not your turn.');
  const move = seating.admit(match!.state, wanted, seat);
  // What is stored must replay, so the rules have their say first.
  seating.rules.play(match!.state, move);
  return { type: 'moved', seat, move };
}

function startEvent(room: RoomState): RoomEvent {
  const { seating, seats, options } = room;
  const [least, most] = seating.range(options);
  if (seats.length < least || seats.length > most) {
    refuse(
      'bad-count',
      `The game needs ${least === most ? least : `${least} to ${most}`} players.`,
    );
  }
  const [config, seed] = [room.config, secretSeed()];
  seating.rules.start(config, seed);
  return { type: 'started', config, seed, rulesVersion: seating.rules.version };
}

function freeName({ seats }: RoomState, wanted: string): string {
  const isTaken = (name: string): boolean =>
    seats.some((seat) => seat.name.toLowerCase() === name.toLowerCase());
  let name = wanted;
  for (let number = 2; isTaken(name); number++)
    name = `${cutName(wanted, LONGEST_NAME - 2)} ${number}`;
  return name;
}

function freeSeat({ seating, seats, options }: RoomState): number {
  return seats.length < seating.range(options)[1] ? seats.length : NO_SEAT;
}

/** At a full table, a person takes the place of a computer player. */
function joinEvent(room: RoomState, player: string, name: string): RoomEvent {
  if (room.match) refuse('started', 'The game has begun. You can watch it.');
  const free = freeSeat(room);
  const seat = free === NO_SEAT ? room.seats.findIndex((other) => !other.player) : free;
  if (seat === NO_SEAT) refuse('full', 'All seats are taken. You can watch the game.');
  return { type: 'seated', seat, player, name: freeName(room, name) };
}

function removalEvent(
  room: RoomState,
  own: number,
  seat: number,
  { isPresent, isAround }: Circumstances,
): RoomEvent {
  const { player } = room.seats[seat] ?? refuse('bad-seat', 'There is no such seat.');
  const mayRemove =
    seat === own || (own === room.hostAmong(isAround) && !(player && isPresent(player)));
  if (!mayRemove)
    refuse('not-allowed', 'Only the host frees a seat, and not of someone who is there.');
  return { type: 'removed', seat };
}

function lobbyEvent(
  room: RoomState,
  own: number,
  wish: RoomWish,
  around: Circumstances,
): RoomEvent {
  if (room.match) refuse('started', 'The game has begun.');
  if (wish.type === 'remove') return removalEvent(room, own, wish.seat, around);
  if (own !== room.hostAmong(around.isAround))
    refuse('not-allowed', 'Only the host sets the game up.');
  if (wish.type === 'start') return startEvent(room);
  if (wish.type === 'set-options') {
    return {
      type: 'options',
      options: checkedOptions(room.seating, { ...room.options, ...wish.options }),
    };
  }
  if (freeSeat(room) === NO_SEAT) refuse('full', 'All seats are taken.');
  return { type: 'seated', seat: room.seats.length, name: '' };
}

function handOverEvent(
  room: RoomState,
  own: number,
  seat: number,
  around: Circumstances,
): RoomEvent {
  const player = room.seats[seat]?.player ?? refuse('bad-seat', 'No person has that seat.');
  if (!room.match) refuse('not-started', 'The game has not begun.');
  const isLate = room.toMove.includes(seat) && around.waitedMs > PATIENCE_MS;
  if (seat !== own && around.isPresent(player) && !isLate) {
    refuse('still-here', 'That player is there, and has two minutes for a move.');
  }
  return { type: 'handed', seat, isHandedOver: true };
}

/** It begins when all who are there have asked for it. */
function rematchEvent(room: RoomState, own: number, { isPresent }: Circumstances): RoomEvent {
  if (room.status !== 'finished') refuse('not-over', 'The game is not over.');
  const isAwaited = room.seats.some(
    ({ player, wantsRematch }, seat) =>
      seat !== own && player && isPresent(player) && !wantsRematch,
  );
  return isAwaited ? { type: 'rematch', seat: own } : startEvent(room);
}

/** The start of a rematch that has waited only for people who have left. */
export function dueRematch(room: RoomState, { isAround }: Presence): RoomEvent | undefined {
  const company = room.seats.filter(({ player }) => player && isAround(player));
  const isDue = company.length > 0 && company.every(({ wantsRematch }) => wantsRematch);
  return room.status === 'finished' && isDue ? startEvent(room) : undefined;
}

/** The event that grants a wish, or nothing if all is as wished. Throws if it is refused. */
export function eventFor(
  room: RoomState,
  wish: RoomWish,
  around: Circumstances,
): RoomEvent | undefined {
  const own = room.seatOf(around.player);
  if (wish.type === 'join')
    return own === NO_SEAT ? joinEvent(room, around.player, wish.name) : undefined;
  if (own === NO_SEAT) refuse('no-seat', 'You have no seat in this room.');
  switch (wish.type) {
    case 'move':
      if (room.seats[own].isHandedOver) refuse('handed-over', 'The computer plays for you.');
      if (wish.round !== room.round || wish.turn !== room.seats[own].turn) {
        refuse('out-of-turn', 'The game has moved on.');
      }
      return moveEvent(room, own, wish.move);
    case 'hand-over':
      return handOverEvent(room, own, wish.seat, around);
    case 'take-back':
      return room.seats[own].isHandedOver
        ? { type: 'handed', seat: own, isHandedOver: false }
        : undefined;
    case 'rematch':
      return rematchEvent(room, own, around);
    default:
      return lobbyEvent(room, own, wish, around);
  }
}

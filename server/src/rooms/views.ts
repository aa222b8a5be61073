import { NO_SEAT, type AnyMove, type GameUpdate, type RoomOutline } from 'parlour-elements/referee';
import type { RoomState } from './room-state.js';

export interface Presence {
  isPresent(player: string): boolean;
  /** Present, or gone so briefly that they may only be reloading. */
  isAround(player: string): boolean;
}

/** A move that has just been made. */
export interface Step {
  seat: number;
  move: AnyMove;
  before: unknown;
}

export function outlineFor(
  room: RoomState,
  seat: number,
  { isPresent, isAround }: Presence,
): RoomOutline {
  const { seating, status, options } = room;
  const seats = room.seats.map(({ name, player, isHandedOver = false, wantsRematch = false }) => ({
    name,
    isPresent: !player || isPresent(player),
    isHandedOver,
    wantsRematch,
  }));
  const { rules, choices } = seating;
  return {
    game: rules.game,
    status,
    options,
    choices,
    range: seating.range(options),
    seats,
    host: room.hostAmong(isAround),
    seat,
  };
}

/** The one place where anything of a game leaves the server. */
export function gameFor(room: RoomState, seat: number, step?: Step): GameUpdate | undefined {
  const { match, seating, round, toMove } = room;
  if (!match) return undefined;
  const isOwn = seat !== NO_SEAT && step?.seat === seat;
  const move = step && (isOwn ? step.move : seating.viewOfMove(step.move, step.before, seat));
  return {
    round,
    ...room.commons,
    turn: room.seats[seat]?.turn ?? 0,
    view: seating.view(match.state, seat),
    toMove,
    last: move && { seat: step.seat, move },
  };
}

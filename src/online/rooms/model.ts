import type { RoomOutline, RoomWish } from '../../core/protocol/rooms.js';
import type { GameContext } from '../../shell/contract/context.js';
import type { Seated } from '../../shell/contract/room.js';
import type { OnlineBase } from '../online-base.js';
import type { RoomText } from './messages.js';
import type { RoomVisit } from './room-visit.js';

/** What a room's lobby, banner and panels draw, and act on. */
export interface RoomModel {
  readonly context: GameContext;
  readonly base: OnlineBase;
  readonly seated: Seated;
  readonly visit: RoomVisit;
  readonly text: RoomText;
  /** Tells the player if it is refused. */
  wish(wish: RoomWish): void;
  /** Fails if it is refused. */
  join(name: string): Promise<void>;
  start(): void;
  leave(): void;
}

/** Computer players are numbered if there are several. */
export function nameIn({ seats }: RoomOutline, seat: number, text: RoomText): string {
  const computers = seats.filter(({ name }) => !name);
  const number = computers[1] ? ` ${computers.indexOf(seats[seat]) + 1}` : '';
  return seats[seat]?.name || text('computer') + number;
}

export function namesAt({ visit, text, context }: RoomModel, seats: number[]): string {
  const names = seats.map((seat) => nameIn(visit.outline!, seat, text));
  return new Intl.ListFormat(context.language).format(names);
}

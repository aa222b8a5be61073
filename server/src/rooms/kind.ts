import type { RoomWish } from 'parlour-elements/referee';
import { Refused } from '../refusal.js';
import { dueMove, type Computers, type DueMove } from './computer.js';
import type { Games } from './games.js';
import type { RoomLog } from './room-log.js';
import { RoomState, type RoomEvent } from './room-state.js';
import { eventFor, type Circumstances } from './wishes.js';

/** What differs between a room of friends and an attempt at a contest. */
export interface RoomKind<State extends RoomState = RoomState> {
  /** Throws for a room that is unknown or has expired. */
  load(id: string): Promise<State>;
  /** Somebody is there. It is called at most once an hour. */
  visit?(id: string): Promise<void>;
  /** The event that grants a wish, or nothing if all is as wished. Throws if it is refused. */
  eventFor(room: State, wish: RoomWish, around: Circumstances): RoomEvent | undefined;
  dueMove(room: State): DueMove | undefined;
  /** Settles when it is on the disk, or with false if another process has been quicker. */
  append(id: string, room: State, event: RoomEvent): Promise<boolean>;
}

export function refuseAsOutdated(game: string): never {
  throw new Refused(410, 'expired', `The server no longer has the rules of this game of ${game}.`);
}

/** Earlier games are not played again, since only the latest can be seen. */
function stateAfter(events: RoomEvent[], games: Games): RoomState {
  const [opened] = events;
  if (opened?.type !== 'opened') throw new Refused(410, 'expired', 'This room has expired.');
  const room = new RoomState((games.get(opened.game) ?? refuseAsOutdated(opened.game)).seating);
  const latestStart = events.findLastIndex(({ type }) => type === 'started');
  for (const [index, event] of events.entries()) {
    const isOutdated =
      event.type === 'started' && event.rulesVersion !== room.seating.rules.version;
    if (isOutdated) refuseAsOutdated(opened.game);
    if (event.type === 'moved' && index < latestStart) room.number++;
    else room.apply(event);
  }
  return room;
}

export function roomsOfFriends(log: RoomLog, games: Games, computers: Computers): RoomKind {
  return {
    async load(id) {
      await log.check(id);
      return stateAfter(await log.read(id, 0), games);
    },
    visit: (id) => log.visit(id),
    eventFor,
    dueMove: (room) => dueMove(room, computers),
    append: (id, { number }, event) => log.append(id, number, event),
  };
}

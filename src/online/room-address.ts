import type { ScreenContext } from '../shell/contract/context.js';
import { dropLink, parameterName, withParameter } from '../shell/occasions/link.js';
import type { Identity } from './identity.js';
import type { OnlineHost } from './online-base.js';

export interface OpenedRoom {
  id: string;
  /** The page's address, with the room in it. */
  url: string;
}

export function linkToRoom({ host }: ScreenContext, tag: string, id: string): string {
  return withParameter(location.href, parameterName(host, tag), `room.${id}`);
}

/** The address names the room too, so that a reload comes back to it. */
export function enterRoom(context: ScreenContext, tag: string, id: string): OpenedRoom {
  const url = linkToRoom(context, tag, id);
  history.replaceState(history.state, '', url);
  (context.host as OnlineHost).room = id;
  return { id, url };
}

export function leaveRoom(context: ScreenContext, tag: string): void {
  dropLink(context.host, tag);
  (context.host as OnlineHost).room = undefined;
  context.reopen();
}

/** The last room in which the player had a seat. */
export function lastRoomOf({ notes }: Identity, game: string): Promise<string | undefined> {
  return notes.read<string>(`room/${game}`).catch(() => undefined);
}

export function rememberRoom({ notes }: Identity, game: string, id: string): void {
  notes.update(`room/${game}`, () => id).catch(() => undefined);
}

import type { ScreenContext } from '../shell/contract/context.js';
import {
  decodeSharedGame,
  parameterName,
  replaceAddress,
  withParameter,
} from '../shell/occasions/link.js';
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
  replaceAddress(url);
  (context.host as OnlineHost).room = id;
  return { id, url };
}

/** The rooms that the address names for elements of one kind, by the name of the parameter. */
function roomLinks(tag: string): { name: string; id: string; game: string }[] {
  return [...new URLSearchParams(location.search)].flatMap(([name, value]) => {
    const { room: id, game } = (name.startsWith(`parlour-${tag}`) && decodeSharedGame(value)) || {};
    return id && game ? { name, id, game } : [];
  });
}

/** The element that a link names may be hidden on this screen, or gone. One on the page comes before one in a games page. */
function takerOf(
  host: OnlineHost,
  tag: string,
  { name, game }: { name: string; game: string },
): Element {
  const fits = (other: Element): boolean =>
    !!((other as OnlineHost).server ?? other.getAttribute('server')) &&
    other.getClientRects().length > 0 &&
    (other === host || (other.getAttribute('game') ?? game).trim().toLowerCase() === game);
  const root = host.getRootNode() as ParentNode;
  const all = [document, root]
    .flatMap((scope) => [...scope.querySelectorAll(host.localName)])
    .filter(fits);
  return all.find((other) => parameterName(other, tag) === name) ?? all[0] ?? host;
}

/** The room of this game that the page's address names, if the element is the one to show it. */
export function roomInAddress(host: OnlineHost, tag: string, game: string): string | undefined {
  return roomLinks(tag).find((link) => link.game === game && takerOf(host, tag, link) === host)?.id;
}

export function leaveRoom(context: ScreenContext, tag: string, id: string): void {
  for (const link of roomLinks(tag))
    if (link.id === id) replaceAddress(withParameter(location.href, link.name));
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

import type { VisitHost } from '../visit/host.js';
import { decodeSharedGame, linkValueFor } from './link.js';

/** The room that the attribute names, or else the page's address, if that is one of this game. */
export function findRoom(host: VisitHost, tag: string, game: string): string | undefined {
  const { server, room } = host;
  if (room && !server) host.complain(`room="${room.slice(0, 60)}" is ignored without server.`);
  if (!server) return undefined;
  const link = decodeSharedGame(linkValueFor(host, tag) ?? '');
  return room ?? (link?.game === game ? link.room : undefined);
}

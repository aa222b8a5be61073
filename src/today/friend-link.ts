import type { CatalogueEntry } from '../catalogue.js';
import { decodeSharedGame, withParameter } from '../shell/index.js';

/** An old link names only the element. A room is for the page's own element of that game, if it has one. */
function isInvitedTo({ tag, rules }: CatalogueEntry): boolean {
  const value = new URLSearchParams(location.search).get(`parlour-${tag}`);
  const { game = rules, room } = decodeSharedGame(value ?? '') ?? {};
  const own = `${tag}[server]:is(:not([game]), [game="${rules}" i])`;
  return value !== null && game === rules && !(room && document.querySelector(own));
}

/** The game that a friend's link in the address is for. */
export function invitedGame(games: CatalogueEntry[]): CatalogueEntry | undefined {
  return games.find(isInvitedTo);
}

/** The page's address, without a friend's link to any of these games. */
export function addressWithoutLinks(games: CatalogueEntry[]): string {
  return games
    .filter(isInvitedTo)
    .reduce((address, { tag }) => withParameter(address, `parlour-${tag}`), location.href);
}

import type { CatalogueEntry } from '../catalogue.js';
import { decodeSharedGame, withParameter } from '../shell/index.js';

function linkFor({ tag }: CatalogueEntry): string | null {
  return new URLSearchParams(location.search).get(`parlour-${tag}`);
}

/** An old link names only the element. A room is for the page's own element of that game, if it has one. */
function isInvitedTo(entry: CatalogueEntry): boolean {
  const [{ tag, rules }, value] = [entry, linkFor(entry)];
  const { game = rules, room } = decodeSharedGame(value ?? '') ?? {};
  const own = `${tag}[server]:is(:not([game]), [game="${rules}" i])`;
  return value !== null && game === rules && !(room && document.querySelector(own));
}

/** The game that a friend's link in the address is for, and its day if it is a daily one. */
export function invitation(games: CatalogueEntry[]): { game: string; day?: string } | undefined {
  const entry = games.find(isInvitedTo);
  return entry && { game: entry.name, day: decodeSharedGame(linkFor(entry)!)?.day };
}

/** The page's address, without a friend's link to any of these games. */
export function addressWithoutLinks(games: CatalogueEntry[]): string {
  return games
    .filter(isInvitedTo)
    .reduce((address, { tag }) => withParameter(address, `parlour-${tag}`), location.href);
}

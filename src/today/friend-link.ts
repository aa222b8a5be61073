import type { CatalogueEntry } from '../catalogue.js';
import { decodeSharedGame } from '../shell/index.js';

/** The game that a friend's link in the address is for. An old link names only the element. */
export function invitedGame(games: CatalogueEntry[]): CatalogueEntry | undefined {
  const parameters = new URLSearchParams(location.search);
  return games.find(({ tag, rules }) => {
    const value = parameters.get(`parlour-${tag}`);
    return value !== null && (decodeSharedGame(value)?.game ?? rules) === rules;
  });
}

/** The page's address, without a friend's link to any of these games. */
export function addressWithoutLinks(games: CatalogueEntry[]): string {
  const address = new URL(location.href);
  for (const name of games.map(({ tag }) => `parlour-${tag}`)) {
    // Even deleting nothing would spell the host's own parameters anew.
    if (address.searchParams.has(name)) address.searchParams.delete(name);
  }
  return address.href;
}

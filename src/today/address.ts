import type { CatalogueEntry } from '../catalogue.js';
import { isDay, stateFor, withParameter } from '../shell/index.js';
import { addressWithoutLinks } from './friend-link.js';

/** With neither, today's cards. With only a `day`, the archive. */
export interface Place {
  day?: string;
  /** The name of the open game. */
  game?: string;
}

/** Marks a history entry that a games page has added after one of its own, on a page without a router. */
const ADDED = 'parlour-added';

/** A second games page in a document has `parlour-game-2`. */
function parameterOf(host: Element, part: keyof Place): string {
  const root = host.getRootNode() as ParentNode;
  const index = [...root.querySelectorAll(host.localName)].indexOf(host);
  return `parlour-${part}${index > 0 ? `-${index + 1}` : ''}`;
}

export function placeInAddress(host: Element): Place {
  const parameters = new URLSearchParams(location.search);
  const [day, game] = (['day', 'game'] as const).map((part) =>
    parameters.get(parameterOf(host, part))?.replace(/\W+$/, ''),
  );
  return { day: day && isDay(day) ? day : undefined, game: game?.toLowerCase() || undefined };
}

export function addressOfPlace(
  host: Element,
  games: CatalogueEntry[],
  { game, day }: Place,
): string {
  const withGame = withParameter(addressWithoutLinks(games), parameterOf(host, 'game'), game);
  return withParameter(withGame, parameterOf(host, 'day'), day);
}

export function hasRouter(): boolean {
  return Object.keys(history.state ?? {}).some((key) => key !== ADDED);
}

/** Whether the entry before this is the games page's own. A router would load the page anew for that step. */
export function mayStepBack(): boolean {
  return !!history.state?.[ADDED];
}

/**
 * A router that has wrapped `history` fills in its own state. Any other needs a copy of what it
 * has, or it would not show this page when the reader comes back from another.
 */
export function writeAddress(method: 'pushState' | 'replaceState', address: string): void {
  const copy = stateFor(address);
  const own = method === 'pushState' ? { [ADDED]: true } : copy;
  try {
    history[method](hasRouter() ? null : own, '', address);
    if (!history.state) history.replaceState(copy, '');
  } catch {
    // A sandboxed frame may have no address to change. Its games page works without.
  }
}

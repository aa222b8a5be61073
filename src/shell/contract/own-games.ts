import type { CatalogueEntry } from '../../catalogue.js';
import { pageWide } from '../page/page-wide.js';
import type { MessageTable } from '../text/translation.js';

/** A game that the page has made: with `defineGame`, and named by its tag, or from a card definition. */
export interface OwnGame extends CatalogueEntry {
  texts: MessageTable;
  picture?: unknown;
  /** The element's class, or the card definition. */
  source: object;
}

export function ownGames(): Map<string, OwnGame> {
  return pageWide.ownGames as Map<string, OwnGame>;
}

export function addOwnGame(game: OwnGame): void {
  ownGames().set(game.name, game);
  pageWide.events.dispatchEvent(new Event('defined'));
}

export function watchOwnGames(signal: AbortSignal, listener: () => void): void {
  pageWide.events.addEventListener('defined', listener, { signal });
}

import type { CatalogueEntry } from '../catalogue.js';
import { addressWithoutLinks, invitedGame } from './friend-link.js';

/** With neither, today's cards. With only a `day`, the archive. */
export interface Place {
  day?: string;
  /** The name of the open game. */
  game?: string;
}

interface NavigationOwner {
  games(): CatalogueEntry[];
  moved(from: Place): void;
}

/** In a history entry: the key of the games page that added it. */
const ADDED_BY = 'parlour-added-by';

/** Where the reader is. Each step is an entry in the browser's history, at the same address. */
export class Navigation {
  place: Place = {};
  readonly #host: Element;
  readonly #owner: NavigationOwner;
  #key = '';
  #isGoingBack = false;

  constructor(host: Element, owner: NavigationOwner) {
    this.#host = host;
    this.#owner = owner;
  }

  start(signal: AbortSignal): void {
    const root = this.#host.getRootNode() as ParentNode;
    const index = [...root.querySelectorAll(this.#host.localName)].indexOf(this.#host);
    this.#key = `parlour-today-${index}`;
    const invited = invitedGame(this.#owner.games());
    this.place = this.#remembered ?? (invited ? { game: invited.name } : this.place);
    addEventListener('popstate', () => this.#follow(), { signal });
  }

  /** Goes on to a place, from which Back returns. */
  enter(place: Place): void {
    this.#write('replaceState', { [this.#key]: this.place });
    this.#write('pushState', { [this.#key]: place, [ADDED_BY]: this.#key });
    this.#show(place);
  }

  /** Goes to a place instead of this one. */
  replace(place: Place): void {
    this.#write('replaceState', { [this.#key]: place });
    this.#show(place);
  }

  back(): void {
    if (history.state?.[ADDED_BY] !== this.#key) return this.replace({});
    // The browser answers later, and a double click must not leave the page.
    if (!this.#isGoingBack) history.back();
    this.#isGoingBack = true;
  }

  get #remembered(): Place | undefined {
    return history.state?.[this.#key];
  }

  /** An entry that the host has added, as for a link within the page, changes nothing. */
  #follow(): void {
    const place = this.#remembered;
    this.#isGoingBack = false;
    if (place && JSON.stringify(place) !== JSON.stringify(this.place)) this.#show(place);
  }

  /** A router keeps its own data in the entry, which must stay. */
  #write(method: 'pushState' | 'replaceState', entries: object): void {
    const address = addressWithoutLinks(this.#owner.games());
    const state = { ...history.state, ...entries };
    history[method](state, '', address === location.href ? undefined : address);
  }

  #show(place: Place): void {
    const from = this.place;
    this.place = place;
    this.#owner.moved(from);
  }
}

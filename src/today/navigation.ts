import type { CatalogueEntry } from '../catalogue.js';
import {
  addressOfPlace,
  hasRouter,
  mayStepBack,
  placeInAddress,
  writeAddress,
  type Place,
} from './address.js';
import { invitation } from './friend-link.js';

interface NavigationOwner {
  games(): CatalogueEntry[];
  /** Whether the page has such a place. */
  has(place: Place): boolean;
  /** Asks the host, who may refuse. */
  mayOpen(place: Place, href: string): boolean;
  moved(from: Place): void;
}

const keyOf = ({ game, day }: Place): string => `${game} ${day}`;

/** Where the reader is. The address says so, and each step is an entry in the browser's history. */
export class Navigation {
  place: Place = {};
  readonly #host: Element;
  readonly #owner: NavigationOwner;
  /** The place in the address, when that was last looked at. */
  #seen = keyOf({});
  /** The day of the archive from which the open game was chosen. */
  #chosenOn: string | undefined;
  /** The place that the host has refused last, which it may then route to by itself. */
  #handedOver: string | undefined;
  #isGoingBack = false;
  #isWriting = false;

  constructor(host: Element, owner: NavigationOwner) {
    this.#host = host;
    this.#owner = owner;
  }

  start(signal: AbortSignal): void {
    const { navigation } = window as { navigation?: EventTarget };
    const follow = (): void => (this.#isWriting ? undefined : this.#follow());
    addEventListener('popstate', follow, { signal });
    // A host's router may lead to a game by a link.
    navigation?.addEventListener('currententrychange', follow, { signal });
    follow();
  }

  addressOf(place: Place): string {
    return addressOfPlace(this.#host, this.#owner.games(), place);
  }

  /** Goes on to a place, from which Back returns. */
  enter(place: Place): void {
    this.#chosenOn = place.game && this.place.day;
    if (this.#ask(place)) this.#go('pushState', place);
  }

  /** Goes to a place instead of this one. */
  replace(place: Place): void {
    if (this.#ask(place)) this.#go('replaceState', place);
  }

  back(): void {
    if (!mayStepBack())
      return this.#go(hasRouter() ? 'pushState' : 'replaceState', {
        day: this.place.game && this.#chosenOn,
      });
    // The browser answers later, and a double click must not leave the page.
    if (!this.#isGoingBack) history.back();
    this.#isGoingBack = true;
  }

  /** A friend's link names its game, unless the address names a place. */
  get #inAddress(): Place {
    const place = placeInAddress(this.#host);
    const game = place.game ?? (place.day ? undefined : invitation(this.#owner.games())?.game);
    return { ...place, game };
  }

  #ask(place: Place): boolean {
    this.#handedOver = keyOf(place);
    return this.#owner.mayOpen(place, this.addressOf(place));
  }

  #follow(): void {
    const place = this.#inAddress;
    const isNews = keyOf(place) !== this.#seen;
    [this.#seen, this.#isGoingBack] = [keyOf(place), false];
    if (!isNews || keyOf(place) === keyOf(this.place)) return;
    const wanted = { ...place, day: place.day ?? invitation(this.#owner.games())?.day };
    const isGranted = this.#handedOver === keyOf(place) || !(place.game || place.day);
    const mayOpen =
      this.#owner.has(wanted) && (isGranted || this.#owner.mayOpen(wanted, location.href));
    this.#show(mayOpen ? place : {});
    if (mayOpen && place.game && !placeInAddress(this.#host).game) this.#name(place);
  }

  /** The link stays beside it, until its game is done with it. */
  #name(place: Place): void {
    this.#write('replaceState', addressOfPlace(this.#host, [], place));
  }

  #go(method: 'pushState' | 'replaceState', place: Place): void {
    this.#write(method, this.addressOf(place));
    this.#seen = keyOf(this.#inAddress);
    this.#show(place);
  }

  #write(method: 'pushState' | 'replaceState', address: string): void {
    this.#isWriting = true;
    writeAddress(method, address);
    this.#isWriting = false;
  }

  #show(place: Place): void {
    const from = this.place;
    this.place = place;
    this.#handedOver = undefined;
    if (keyOf(from) !== keyOf(place)) this.#owner.moved(from);
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import type { CatalogueEntry } from '../catalogue.js';
import type { ErrorCode } from '../core/errors.js';
import {
  AccountUse,
  addressOf,
  Counts,
  GuestOffer,
  loadOnlineTexts,
  offerStyles,
  Standings,
  textIn,
  unsavedText,
} from '../online/late.js';
import { adoptStyles, onPageChange, playerOf } from '../shell/index.js';
import { styles } from './view/styles.js';

export interface OnlineOptions {
  server: string | undefined;
  seed: string | undefined;
  storageKey: string | undefined;
  playerName: string | undefined;
  token: string | undefined;
  countPlays: boolean;
  persist: boolean;
}

interface OnlineOwner {
  root: ShadowRoot;
  changed(): void;
  report(code: ErrorCode, message: string): void;
}

/** What a server adds to the games page: it sends what is waiting, fetches progress, and tells how results stand. */
export class OnlinePage {
  readonly #options: OnlineOptions;
  readonly #signal: AbortSignal;
  readonly #use: AccountUse;
  readonly #standings: Standings;
  readonly #offer: GuestOffer;
  #language = '';

  constructor(options: OnlineOptions, signal: AbortSignal, owner: OnlineOwner) {
    this.#options = options;
    this.#signal = signal;
    this.#use = new AccountUse(addressOf(options.server!), playerOf(options), owner);
    this.#standings = new Standings(owner.changed);
    this.#offer = new GuestOffer(owner.changed, () =>
      owner.root.querySelector<HTMLElement>('.card')?.focus(),
    );
    // What a game could not send leaves with the next visit to the page, whether or not one is opened.
    if (options.countPlays && options.persist)
      new Counts(addressOf(options.server!), {}, signal, owner.report);
    adoptStyles(owner.root, [...styles, offerStyles]);
    onPageChange(signal, (isLeft) => isLeft || this.#standings.outdate());
  }

  /** Called before each drawing. Without its translation, a standing is in English. */
  follow(language: string): void {
    if (language !== this.#language)
      loadOnlineTexts((this.#language = language)).catch(() => undefined);
    this.#use.follow(this.#options, this.#signal);
  }

  /** What the player is asked or told about their account. An open game does that itself. */
  render(): TemplateResult {
    const [{ account }, text] = [this.#use, textIn(this.#language)];
    const unsaved = unsavedText(text, account.unsaved);
    return html`${this.#offer.render(account, text)}
    ${unsaved ? html`<div class="offer" role="status"><p>${unsaved}</p></div>` : nothing}`;
  }

  /** Empty until it is known, and for a player who is not on the board. */
  standingIn({ name }: CatalogueEntry, day: string): string {
    const board = { game: name, day, series: this.#options.seed?.toLowerCase() ?? '', options: '' };
    return this.#standings.textFor(this.#use.account, board, this.#language);
  }
}

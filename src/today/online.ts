import type { CatalogueEntry } from '../catalogue.js';
import type { ErrorCode } from '../core/errors.js';
import { AccountUse, addressOf, loadOnlineTexts, Standings } from '../online/late.js';
import { onPageChange } from '../shell/index.js';

export interface OnlineOptions {
  server: string | undefined;
  seed: string | undefined;
  storageKey: string | undefined;
  playerName: string | undefined;
  token: string | undefined;
}

interface OnlineOwner {
  changed(): void;
  report(code: ErrorCode, message: string): void;
}

/** What a server adds to the games page: it sends what is waiting, fetches progress, and tells how results stand. */
export class OnlinePage {
  readonly #options: OnlineOptions;
  readonly #signal: AbortSignal;
  readonly #use: AccountUse;
  readonly #standings: Standings;
  #language = '';

  constructor(options: OnlineOptions, signal: AbortSignal, owner: OnlineOwner) {
    this.#options = options;
    this.#signal = signal;
    this.#use = new AccountUse(
      addressOf(options.server!),
      { key: options.storageKey ?? '' },
      owner,
    );
    this.#standings = new Standings(owner.changed);
    onPageChange(signal, (isLeft) => isLeft || this.#standings.outdate());
  }

  /** Called before each drawing. Without its translation, a standing is in English. */
  follow(language: string): void {
    if (language !== this.#language)
      loadOnlineTexts((this.#language = language)).catch(() => undefined);
    this.#use.follow(this.#options, this.#signal);
  }

  /** Empty until it is known, and for a player who is not on the board. */
  standingIn({ name }: CatalogueEntry, day: string): string {
    const board = { game: name, day, series: this.#options.seed?.toLowerCase() ?? '', options: '' };
    return this.#standings.textFor(this.#use.account, board, this.#language);
  }
}

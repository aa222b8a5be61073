import { html, nothing, type TemplateResult } from 'lit';
import type { Account } from './account.js';
import { problemOf, type OnlineText } from './messages.js';

/** Asks a player who has signed in whether the games that were played here before are theirs. */
export class GuestOffer {
  readonly #changed: () => void;
  readonly #answered: () => void;
  #failure: unknown;

  /** The buttons are gone when `answered` is called, so the focus needs another place. */
  constructor(changed: () => void, answered: () => void) {
    this.#changed = changed;
    this.#answered = answered;
  }

  /** Empty if there is nothing to ask. */
  questionFor(account: Account, text: OnlineText): string {
    if (!account.hasGuestGames) return '';
    return this.#failure ? problemOf(text, this.#failure) : text('bringQuestion');
  }

  render(account: Account, text: OnlineText): TemplateResult | typeof nothing {
    const question = this.questionFor(account, text);
    if (!question) return nothing;
    return html`<div class="offer" role="group" aria-labelledby="offer">
      <p id="offer" role="status">${question}</p>
      <button
        class="button primary"
        data-action="bring"
        @click=${() => this.#answer(account, true)}
      >
        ${text('bring')}
      </button>
      <button class="button" data-action="not-mine" @click=${() => this.#answer(account, false)}>
        ${text('notMine')}
      </button>
    </div>`;
  }

  async #answer(account: Account, isWanted: boolean): Promise<void> {
    this.#failure = await account
      .answerOffer(isWanted)
      .then(this.#answered, (error: unknown) => error);
    this.#changed();
  }
}

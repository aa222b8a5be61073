import { html, nothing, type TemplateResult } from 'lit';
import type { Board } from '../core/protocol/boards.js';
import { pathOfBoard, type Account, type BoardQuery } from './account.js';
import { renderBoard, type Replayer } from './board-view.js';
import { problemOf, textIn, textOfRefusal, type OnlineText } from './messages.js';
import { NameForm } from './name-form.js';

export const PODIUM = 'M9 20V6h6v14M3 20v-9h6M15 14h6v6H3';

export interface PanelOwner {
  readonly account: Account;
  readonly language: string;
  readonly root: ParentNode;
  /** Set in a dialog. On a page, the field for a name must not take the focus by itself. */
  readonly takesFocus?: boolean;
  readonly replay?: Replayer;
  changed(): Promise<unknown>;
  failed?(error: unknown): void;
}

/** One board, with the player's part in it: joining, another name, and deleting their data. */
export class BoardPanel {
  board: Board | undefined;
  readonly #owner: PanelOwner;
  readonly #text: OnlineText = (key, values) => textIn(this.#owner.language)(key, values);
  readonly #form: NameForm;
  #shown: { key: string; name: BoardQuery; account?: Account; version?: number } | undefined;
  #loading: Promise<void> = Promise.resolve();
  #failure: unknown;
  #step: 'naming' | 'deleting' | undefined;
  #remark = '';

  constructor(owner: PanelOwner) {
    this.#owner = owner;
    this.#form = new NameForm(
      this.#text,
      () => void owner.changed(),
      async (name) => {
        await owner.account.agree(name);
        await this.#go(undefined);
      },
    );
  }

  /** Settles when the latest request has been answered, or has failed. */
  get loaded(): Promise<void> {
    return this.#loading;
  }

  /** Loads the board, unless it is the one that is showing and the player has changed nothing. Gives whether it does. */
  show(name: BoardQuery): boolean {
    const { account } = this.#owner;
    const [key, shown] = [pathOfBoard(name), this.#shown];
    if (key === shown?.key && account === shown.account && account.version === shown.version)
      return false;
    if (key !== shown?.key) this.board = undefined;
    this.#shown = { key, name, account, version: account.version };
    this.#loading = this.#load();
    return true;
  }

  reload(): void {
    if (this.#shown) this.#loading = this.#load();
  }

  render(isToday: boolean): TemplateResult {
    return html`<div class="leaderboard">
      ${this.#renderJoining()}
      ${this.board ? renderBoard(this.#owner.language, this.board, isToday, this.#owner.replay) : this.#renderAbsence()}
      <p class="hint" role="status">${this.#remark}</p>
      ${this.#renderMembership()}
    </div>`;
  }

  async #load(): Promise<void> {
    const shown = (this.#shown = { ...this.#shown! });
    try {
      const board = await this.#owner.account.board(shown.name);
      if (shown === this.#shown) [this.board, this.#failure] = [board, undefined];
    } catch (error) {
      if (shown !== this.#shown) return;
      if (!this.#failure) this.#owner.failed?.(error);
      this.#failure = error;
    }
    await this.#owner.changed();
  }

  #renderAbsence(): TemplateResult {
    if (!this.#failure) return html`<p class="empty">${this.#text('loading')}</p>`;
    return html`<p class="empty">
      ${problemOf(this.#text, this.#failure)}
      <button class="button" @click=${() => this.reload()}>${this.#text('retry')}</button>
    </p>`;
  }

  #renderJoining(): TemplateResult | typeof nothing {
    const { account } = this.#owner;
    const { name, mayChooseName, awaitsName } = account.identity;
    const isContest = !!this.#shown && 'contest' in this.#shown.name;
    if ((account.isEntered || awaitsName || isContest) && this.#step !== 'naming') return nothing;
    const text = this.#text;
    const label = text(account.isEntered ? 'save' : 'join');
    return html`<div class="joining">
      ${account.nameRefusal ? html`<p class="problem">${textOfRefusal(text, account.nameRefusal)}</p>` : nothing}
      ${
        mayChooseName
          ? this.#form.render(label, name, this.#owner.takesFocus)
          : this.#renderButton('join', () => this.#attempt(() => account.agree()), 'button primary')
      }
      <p class="hint">${text('consent')}</p>
    </div>`;
  }

  #renderButton(
    key: Parameters<OnlineText>[0],
    run: () => unknown,
    style = 'link',
  ): TemplateResult {
    return html`<button class=${style} data-action=${key} @click=${run}>
      ${this.#text(key)}
    </button>`;
  }

  #renderMembership(): TemplateResult | typeof nothing {
    const { account } = this.#owner;
    const { agrees, mayChooseName } = account.identity;
    if (!agrees) return nothing;
    if (this.#step === 'deleting') {
      return html`<div class="membership" role="group" aria-labelledby="delete-question">
        <p id="delete-question">${this.#text('confirmDelete')}</p>
        ${this.#renderButton('keep', () => this.#go(undefined), 'button')}
        ${this.#renderButton('delete', () => this.#attempt(() => account.deleteData(), 'deleted'), 'button primary')}
      </div>`;
    }
    return html`<div class="membership">
      ${mayChooseName && account.isEntered ? this.#renderButton('rename', () => this.#go('naming')) : nothing}
      ${this.#renderButton('deleteData', () => this.#go('deleting'))}
    </div>`;
  }

  async #attempt(work: () => Promise<void>, done?: 'deleted'): Promise<void> {
    const remark = await work().then(
      () => (done ? this.#text(done) : ''),
      (error: unknown) => problemOf(this.#text, error),
    );
    await this.#go(undefined, remark);
  }

  /** The control that was used is gone by then, so the focus is given to what has come in its place. */
  async #go(step: 'naming' | 'deleting' | undefined, remark = ''): Promise<void> {
    [this.#step, this.#remark] = [step, remark];
    await this.#owner.changed();
    const { root } = this.#owner;
    const next = root.querySelector<HTMLElement>(
      `.leaderboard ${step === 'naming' ? 'input' : '.membership button'}`,
    );
    (next ?? root.querySelector<HTMLElement>('.leaderboard :is(input, button)'))?.focus({
      preventScroll: !step,
    });
  }
}

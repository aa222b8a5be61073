import { html, nothing, type TemplateResult } from 'lit';
import type { Contest } from '../../core/protocol/contests.js';
import { renderIcon } from '../../shell/view/icons.js';
import { problemOf } from '../messages.js';
import { NameForm } from '../name-form.js';
import { timeOf, type ContestModel } from './model.js';

const CUP = 'M7 4h10v6a5 5 0 01-10 0zM7 6H4c0 4 1 5 3 5M17 6h3c0 4-1 5-3 5M12 15v5M8 20h8';
const TERMS = ['oneAttempt', 'clock', 'noHelp'] as const;

/** What a contest shows in place of its game: before an attempt, and after the close. */
export class ContestCover {
  readonly #model: ContestModel;
  readonly #form: NameForm;
  #problem = '';

  constructor(model: ContestModel) {
    const { base, context, followed } = (this.#model = model);
    this.#form = new NameForm(base.text, context.requestUpdate, async (name) => {
      await base.account.agree(name);
      await followed.start();
    });
  }

  render(): TemplateResult {
    const { followed, base, text } = this.#model;
    const { contest, failure, isOffline } = followed;
    const line = failure
      ? problemOf(base.text, failure)
      : base.text(isOffline ? 'unavailable' : 'loading');
    const isAwaited =
      contest?.attempt && !followed.visit?.client.outline && contest.status !== 'closed';
    return html`<div
      class="lobby contest"
      part="lobby"
      role="group"
      aria-label=${text('contest')}
      tabindex="0"
    >
      ${
        contest && !failure && !isAwaited
          ? this.#renderContest(contest)
          : html`<p class="cover" role=${failure ? 'alert' : 'status'}>${line}</p>`
      }
    </div>`;
  }

  #renderContest(contest: Contest): TemplateResult {
    const model = this.#model;
    return html`<div class="poster" data-status=${contest.status}>
      <i class="cup">${renderIcon(CUP)}</i>
      <h2><bdi>${contest.title}</bdi></h2>
      <p class="when" role="status">${timeOf(model, contest)}</p>
      ${contest.status === 'closed' ? this.#renderClosed() : this.#renderInvitation(contest)}
    </div>`;
  }

  #renderClosed(): TemplateResult {
    const { followed, standings, text } = this.#model;
    return html`${followed.visit?.match ? html`<p>${text('unfinished')}</p>` : nothing}
      ${standings.render(false)}
      <p class="hint">${text('final')}</p>`;
  }

  #renderInvitation(contest: Contest): TemplateResult {
    const { text, showStandings } = this.#model;
    const way = html`${this.#renderWayIn(contest)}
      <button class="link" data-action="standings" @click=${showStandings}>
        ${text('standings')}
      </button>`;
    return html`<ul class="terms">
        ${TERMS.map((term) => html`<li>${text(term)}</li>`)}
      </ul>
      ${contest.status === 'open' ? way : this.#renderNeedOfToken(contest)}`;
  }

  #renderNeedOfToken({ guests }: Contest): TemplateResult | undefined {
    const { account, text } = this.#model.base;
    if (guests || account.identity.credentials.token) return undefined;
    return html`<p class="need">${text('needs-token')}</p>`;
  }

  #renderWayIn(contest: Contest): TemplateResult {
    const { base, text } = this.#model;
    const { isEntered, identity } = base.account;
    const button = html`<button class="button primary" data-action="start" @click=${this.#start}>
        ${text('start')}
      </button>
      <p class="problem" role="alert">${this.#problem}</p>`;
    const needsName = !isEntered && identity.mayChooseName;
    return (
      this.#renderNeedOfToken(contest) ??
      html`${needsName ? this.#form.render(text('start'), identity.name) : button}
      ${isEntered ? nothing : html`<p class="hint">${text('consent')}</p>`}`
    );
  }

  readonly #start = async (): Promise<void> => {
    const { base, followed, context } = this.#model;
    try {
      if (!base.account.isEntered) await base.account.agree();
      await followed.start();
      this.#problem = '';
    } catch (error) {
      this.#problem = problemOf(base.text, error);
    }
    void context.requestUpdate();
  };
}

import { html, nothing, type TemplateResult } from 'lit';
import type { DeskContest, DeskRow } from '../core/protocol/desk.js';
import { ContestForm } from './contest-form.js';
import { button, field, LOADING } from './controls.js';
import type { Desk } from './desk.js';
import { ask, showReplay } from './dialogs.js';
import { StandingsList } from './standings.js';
import { counted, number, timeOf } from './wording.js';

const STATUSES = { planned: 'Planned', open: 'Open', closed: 'Closed' };

function embedCode({ id, tag, attributes }: DeskContest, server: string): string {
  const all = Object.entries({ ...attributes, contest: id, server }).map(
    ([name, value]) => `${name}="${value}"`,
  );
  return `<script src="${server}parlour.js" defer></script>\n<${tag} ${all.join(' ')}></${tag}>`;
}

/** The list of contests, one of them, or the form. */
export class ContestsTab {
  readonly #desk: Desk;
  readonly #list: StandingsList;
  #open: string | undefined;
  #form: ContestForm | undefined;

  constructor(desk: Desk) {
    [this.#desk, this.#list] = [desk, new StandingsList(desk)];
  }

  render(): TemplateResult {
    const contests = this.#desk.read<{ contests: DeskContest[] }>('desk/contests')?.contests;
    const open = contests?.find(({ id }) => id === this.#open);
    if (this.#form) return this.#form.render();
    if (open) return this.#renderContest(open);
    return contests ? this.#renderList(contests) : LOADING;
  }

  /** What had the focus is gone, so it goes to the new heading. */
  async #go(open?: string, form?: ContestForm): Promise<void> {
    const desk = this.#desk;
    [this.#open, this.#form] = [open, form];
    desk.refresh();
    await desk.changed();
    await desk.settled();
    if (!desk.root.activeElement) desk.root.querySelector<HTMLElement>('.body h2')?.focus();
  }

  #edit(old?: DeskContest): Promise<void> {
    return this.#go(old?.id, new ContestForm(this.#desk, old, (id) => void this.#go(id)));
  }

  #renderFacts({ game, status, opens, closes, entrants, finishers }: DeskContest): TemplateResult {
    return html`<span class="facts">
      <span class="chip" data-status=${status}>${STATUSES[status]}</span>
      <span>${this.#desk.titleOf(game)}</span>
      <span>${timeOf(opens)} to ${timeOf(closes)}</span>
      <span>${counted(entrants, 'entrant')}, ${number(finishers)} finished</span>
    </span>`;
  }

  #renderList(contests: DeskContest[]): TemplateResult {
    const renderCard = (contest: DeskContest): TemplateResult =>
      html`<li>
        <button
          class="card"
          data-contest=${contest.id}
          data-meaning=${contest.id}
          @click=${() => this.#go(contest.id)}
        >
          <b><bdi>${contest.title}</bdi></b
          >${this.#renderFacts(contest)}
        </button>
      </li>`;
    return html`<div class="bar heading">
        <h2 tabindex="-1">Contests</h2>
        ${button('New contest', 'new-contest', () => this.#edit(), 'primary')}
      </div>
      ${
        contests.length
          ? html`<ul class="contests">
              ${contests.map(renderCard)}
            </ul>`
          : html`<p class="empty">
              In a contest, everyone has one attempt at a game that nobody has seen before.
            </p>`
      }`;
  }

  #renderContest(contest: DeskContest): TemplateResult {
    const { id, title, status } = contest;
    const replay = (row: DeskRow): Promise<void> =>
      this.#desk.act(() => showReplay(this.#desk, contest, row));
    return html`<div class="bar heading">
        <h2 tabindex="-1"><bdi>${title}</bdi></h2>
        ${button('All contests', 'back', () => this.#go())}
      </div>
      ${this.#renderFacts(contest)}
      <div class="bar">
        ${button('Change', 'change', () => this.#edit(contest))}
        ${status === 'open' ? button('Close now', 'close', () => this.#close(contest)) : nothing}
        ${button('Delete', 'delete', () => this.#delete(contest))}
      </div>
      ${this.#renderCode(contest)}
      <h2>Standings</h2>
      <p class="hint">
        ${status === 'closed' ? 'They are final.' : 'Replays open at the close, also for you.'}
      </p>
      ${this.#list.render({ contest: id }, status === 'closed' ? replay : undefined)}`;
  }

  #renderCode(contest: DeskContest): TemplateResult {
    const [desk, code] = [this.#desk, embedCode(contest, this.#desk.server)];
    const copy = (): Promise<void> =>
      desk.act(async () => {
        desk.root.querySelector<HTMLTextAreaElement>('textarea')!.select();
        const isCopied = await navigator.clipboard?.writeText(code).then(
          () => true,
          () => false,
        );
        return {
          text: isCopied ? 'Copied.' : 'The code is selected. Copy it with your keyboard or menu.',
        };
      });
    return html`<section class="card">
      ${field('Embed code', html`<textarea readonly rows="4" .value=${code}></textarea>`)}
      <p class="hint">
        ${contest.guests ? '' : html`Give the game your signed-in user’s <code>token</code> too. `}In
        WordPress, insert the block “Parlour contest”.
      </p>
      <div class="bar">${button('Copy the code', 'copy', copy)}</div>
    </section>`;
  }

  async #close({ id, title, entrants, finishers }: DeskContest): Promise<void> {
    const desk = this.#desk;
    const loss =
      entrants > finishers
        ? ` Attempts that are under way, now ${number(entrants - finishers)}, end without a result.`
        : '';
    if (
      !(await ask(
        desk,
        `Close “${title}” for good? Its standings are then final.${loss}`,
        'Close it',
      ))
    )
      return;
    await desk.act(
      async () => (
        await desk.call(`contests/${id}/close`, 'POST'),
        { text: `“${title}” is closed.` }
      ),
    );
    await this.#go(id);
  }

  async #delete({ id, title, entrants }: DeskContest): Promise<void> {
    const desk = this.#desk;
    if (
      !(await ask(
        desk,
        `Delete “${title}” with its ${counted(entrants, 'attempt')}? This cannot be undone.`,
        'Delete it',
      ))
    )
      return;
    await desk.act(
      async () => (await desk.call(`contests/${id}`, 'DELETE'), { text: `“${title}” is deleted.` }),
    );
    await this.#go(id);
  }
}

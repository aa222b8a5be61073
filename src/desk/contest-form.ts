import { html, nothing, type TemplateResult } from 'lit';
import { optionsOfQuery } from '../core/identity.js';
import type { Contest, ContestPlan } from '../core/protocol/contests.js';
import type { DeskContest, DeskGame } from '../core/protocol/desk.js';
import { uniqueId } from '../core/unique-id.js';
import { button, field, selectField, valueOf } from './controls.js';
import type { Desk } from './desk.js';

const MINUTE_MS = 60_000;
const USUAL_MINUTES = 7 * 24 * 60;

type GameOption = NonNullable<DeskGame['contestOptions']>[number];

/** As a field for a date and time takes it, in the device's time zone. */
function localTime(time: string): string {
  const date = new Date(time);
  return new Date(+date - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

function newPlan(game: string): ContestPlan {
  const now = Math.floor(Date.now() / MINUTE_MS);
  const [opens, closes] = [now, now + USUAL_MINUTES].map((minutes) =>
    new Date(minutes * MINUTE_MS).toISOString(),
  );
  return { title: '', game, options: {}, opens, closes, guests: false };
}

function idFor(title: string): string {
  const words = title
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .match(/[a-z\d]+/g) ?? ['contest'];
  return `${words.join('-').slice(0, 40).replace(/-$/, '')}-${uniqueId().slice(0, 4)}`;
}

function writtenValue(value: unknown): string {
  return typeof value === 'boolean' ? (value ? 'on' : 'off') : `${value ?? ''}`;
}

/** Makes a contest, or changes one. */
export class ContestForm {
  readonly #plan: ContestPlan;
  /** Kept after a failure, so that a second try makes no second contest. */
  #id: string | undefined;

  constructor(
    private readonly desk: Desk,
    private readonly old: DeskContest | undefined,
    private readonly done: (id?: string) => void,
  ) {
    const { title, game, options, opens, closes, guests } = old ?? newPlan(this.#games[0].name);
    this.#plan = { title, game, options: { ...options }, opens, closes, guests };
    this.#id = old?.id;
  }

  get #games(): DeskGame[] {
    return this.desk.games!.filter(({ contestOptions }) => contestOptions);
  }

  render(): TemplateResult {
    const [plan, { old }] = [this.#plan, this];
    const [isClosed, games] = [old?.status === 'closed', this.#games];
    const options = games.find(({ name }) => name === plan.game)?.contestOptions ?? [];
    const chooseGame = (game: string): unknown => (
      Object.assign(plan, { game, options: {} }),
      this.desk.changed()
    );
    return html`<form class="card contest-form" @submit=${this.#submit}>
      <h2 tabindex="-1">${old ? 'Change the contest' : 'A new contest'}</h2>
      ${field('Title', html`<input type="text" name="title" required maxlength="100" autocomplete="off" .value=${plan.title} @input=${(event: Event) => (plan.title = valueOf(event))} />`)}
      <fieldset class="bar" ?disabled=${isClosed || !!old?.entrants}>
        ${selectField(
          'Game',
          'game',
          plan.game,
          games.map(({ name, title }) => [name, title] as const),
          chooseGame,
        )}
        ${options.map((option) => this.#renderOption(option))}
      </fieldset>
      ${old?.entrants && !isClosed ? html`<p class="hint">Somebody has entered, so the game stays.</p>` : nothing}
      <fieldset ?disabled=${isClosed}>
        <div class="bar">
          ${this.#renderTime('Opens', 'opens')}${this.#renderTime('Closes', 'closes')}
        </div>
        <p class="hint">
          In your time zone, ${new Intl.DateTimeFormat().resolvedOptions().timeZone}.
        </p>
        <label class="check">
          <input
            type="checkbox"
            name="guests"
            .checked=${plan.guests}
            @change=${({ target }: Event) => (plan.guests = (target as HTMLInputElement).checked)}
          />
          <span
            >Guests may enter
            <small
              >A guest can come again as another. Leave this off where there is a prize.</small
            ></span
          >
        </label>
      </fieldset>
      <div class="bar">
        <button class="button primary" data-action="save">
          ${old ? 'Save' : 'Make the contest'}
        </button>
        ${button('Cancel', 'cancel', () => this.done(old?.id))}
      </div>
    </form>`;
  }

  #renderTime(label: string, name: 'opens' | 'closes'): TemplateResult {
    const change = (event: Event): void => {
      if (valueOf(event)) this.#plan[name] = new Date(valueOf(event)).toISOString();
    };
    return field(
      label,
      html`<input
        type="datetime-local"
        name=${name}
        required
        max="2999-12-31T23:59"
        value=${localTime(this.#plan[name])}
        @change=${change}
      />`,
    );
  }

  #renderOption({ name, label, values, range, usual }: GameOption): TemplateResult {
    const { options } = this.#plan;
    const choose = (value: string): void => {
      options[name] = value
        ? Object.values(optionsOfQuery(`value=${encodeURIComponent(value)}`))[0]
        : undefined;
      // The case of a choice's own name counts.
      if (typeof options[name] === 'string') options[name] = value;
    };
    if (!values) {
      return field(
        label,
        html`<input
          type="number"
          name=${name}
          min=${range?.[0] ?? nothing}
          max=${range?.[1] ?? nothing}
          placeholder=${writtenValue(usual)}
          .value=${writtenValue(options[name])}
          @input=${(event: Event) => choose(valueOf(event))}
        />`,
      );
    }
    const usualLabel = values[writtenValue(usual)] ?? values[`${usual}`];
    const choices = Object.entries(values).filter(([value]) => value);
    const chosen =
      [writtenValue(options[name]), `${options[name]}`].find((value) => value in values) ?? '';
    return selectField(
      label,
      name,
      chosen,
      [['', `As usual${usualLabel ? `: ${usualLabel}` : ''}`], ...choices],
      choose,
    );
  }

  readonly #submit = (event: Event): Promise<void> => {
    event.preventDefault();
    return this.desk.act(async () => {
      const id = (this.#id ??= idFor(this.#plan.title));
      const { title } = await this.desk.call<Contest>(`contests/${id}`, 'PUT', this.#plan);
      this.done(id);
      return { text: `“${title}” is saved.` };
    });
  };
}

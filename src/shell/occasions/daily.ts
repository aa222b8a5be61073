import { html, type TemplateResult } from 'lit';
import type { Match } from '../../core/match.js';
import type { Result } from '../../core/result.js';
import type { GameContext } from '../contract/context.js';
import { onPageChange } from '../input/page-changes.js';
import { startAfterAsking } from '../play/actions.js';
import { daysNameAt, type Place } from '../storage/keys.js';
import type { Days } from '../storage/writes.js';
import { dayAt, streaksOf, type Streaks } from './calendar.js';
import { messages } from './messages.js';
import type { Occasion } from './occasion.js';

/** One game a day, of which the first attempt counts. */
export class Daily implements Occasion {
  readonly kind = 'daily';
  readonly place = { daily: true };
  /** Of the document that holds the days. */
  readonly name: string;
  readonly timeZone: string | undefined;
  readonly #context: GameContext;
  readonly #series: string;
  #days: Days = {};

  /** `option` is the attribute `daily`. */
  constructor(context: GameContext, place: Place, option: boolean | string) {
    this.#context = context;
    this.timeZone = typeof option === 'string' ? option : undefined;
    this.#series = place.seed?.toLowerCase() ?? '';
    this.name = daysNameAt({ ...place, daily: true });
  }

  get today(): string {
    return dayAt(Date.now(), this.timeZone);
  }

  get streaks(): Streaks {
    return streaksOf(this.#days, this.today);
  }

  formatDay(day: string): string {
    const style = { dateStyle: 'medium', timeZone: 'UTC' } as const;
    return new Date(day).toLocaleDateString(this.#context.language, style);
  }

  request(): ReturnType<Occasion['request']> {
    const day = this.today;
    return { seed: `${this.#series}@${day}`, day, practice: day in this.#days };
  }

  /** A game under way is played to its end, whatever the date has become. */
  isOutdated(stored: Match): boolean {
    return !stored.underway && stored.origin.day !== this.today;
  }

  isPractice({ id, origin }: Match): boolean {
    return !!origin.practice || (this.#days[origin.day!]?.id ?? id) !== id;
  }

  note({ id, day, outcome }: Result): void {
    if (day) this.#days = { [day]: { id, outcome }, ...this.#days };
    void this.refresh();
  }

  /** Reads what this and other tabs have stored. */
  async refresh(): Promise<void> {
    const stored = await this.#context.store.read<Days>(this.name);
    this.#days = { ...this.#days, ...stored };
    void this.#context.requestUpdate();
  }

  connected(signal: AbortSignal): void {
    onPageChange(signal, (isLeft) => isLeft || this.refresh());
  }

  render(): TemplateResult {
    const context = this.#context;
    const text = context.translator(messages);
    const { day } = context.match.origin;
    const { today } = this;
    const date = this.formatDay(day ?? today);
    return html`<div class="banner" part="banner">
      <b>${text(this.isPractice(context.match) ? 'practice' : 'daily', { date })}</b>
      ${
        day === today
          ? html`<span>${text('streak', { count: this.streaks.current })}</span>`
          : html`<button @click=${() => startAfterAsking(context)}>${text('today')}</button>`
      }
    </div>`;
  }
}

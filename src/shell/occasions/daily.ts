import { html, type TemplateResult } from 'lit';
import { fingerprint } from '../../core/hash.js';
import { startAfterAsking } from '../common-actions.js';
import type { Session } from '../session.js';
import type { Shell } from '../shell.js';
import type { Documents } from '../storage/documents.js';
import { dayAt, secondsToNextDay, streaksOf, type DailyHistory, type Streaks } from './calendar.js';
import { messages } from './messages.js';
import type { Occasion } from './occasion.js';

/** One game a day, of which the first attempt counts. */
export class Daily implements Occasion {
  readonly slot = 'daily';
  readonly #shell: Shell;
  readonly #timeZone: string | undefined;
  readonly #series: string;
  readonly #documentName: string;
  #history: DailyHistory = {};

  private constructor(shell: Shell) {
    const { daily, seed = '' } = shell.element;
    this.#shell = shell;
    this.#timeZone = typeof daily === 'string' ? daily : undefined;
    this.#series = seed.toLowerCase();
    this.#documentName = `daily-${fingerprint([shell.game.slot, this.#series])}`;
  }

  static async open(shell: Shell): Promise<Daily> {
    const daily = new Daily(shell);
    daily.#history = (await shell.store.read(daily.#documentName)) ?? {};
    return daily;
  }

  get today(): string {
    return dayAt(Date.now(), this.#timeZone);
  }

  get streaks(): Streaks {
    return streaksOf(this.#history, this.today);
  }

  get secondsToNext(): number {
    return secondsToNextDay(Date.now(), this.#timeZone);
  }

  formatDay(day: string): string {
    const style = { dateStyle: 'medium', timeZone: 'UTC' } as const;
    return new Date(day).toLocaleDateString(this.#shell.language, style);
  }

  request(): ReturnType<Occasion['request']> {
    const day = this.today;
    return { seed: `${this.#series}@${day}`, day, practice: day in this.#history };
  }

  /** A game under way is played to its end, whatever the date has become. */
  isOutdated(stored: Session): boolean {
    return !stored.underway && stored.origin.day !== this.today;
  }

  bookkeeping({ origin, outcome }: Session): ReturnType<Occasion['bookkeeping']> {
    const { day } = origin;
    if (!day) return undefined;
    const attempt = { [day]: outcome === 'won' || outcome === 'finished' };
    this.#history = { ...attempt, ...this.#history };
    return async (documents: Documents) => {
      const stored = await documents.get<DailyHistory>(this.#documentName);
      this.#history = { ...this.#history, ...stored };
      documents.set(this.#documentName, this.#history);
    };
  }

  render(): TemplateResult {
    const shell = this.#shell;
    const text = shell.translator(messages);
    const { day, practice } = shell.session.origin;
    const date = this.formatDay(day ?? this.today);
    return html`<div class="banner" part="banner">
      <b>${text(practice ? 'practice' : 'daily', { date })}</b>
      ${
        day === this.today
          ? html`<span>${text('streak', { count: this.streaks.current })}</span>`
          : html`<button @click=${() => startAfterAsking(shell)}>${text('today')}</button>`
      }
    </div>`;
  }
}

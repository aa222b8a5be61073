import { html, nothing, type TemplateResult } from 'lit';
import { addDays, dayAt, streaksOf, type Streaks } from '../../core/calendar.js';
import { Match } from '../../core/match.js';
import type { Result } from '../../core/result.js';
import type { GameContext } from '../contract/context.js';
import {
  attemptOf,
  isEndingOf,
  keptNameOf,
  movesOfKept,
  type Days,
  type KeptGame,
} from '../storage/days.js';
import { daysNameAt, type Place } from '../storage/keys.js';
import { renderWayBack, toBeatText } from './invitation.js';
import { messages } from './messages.js';
import type { Challenge, Occasion } from './occasion.js';
import { watchMidnight } from '../page/watch-clock.js';
import { watchDailies } from '../storage/news.js';
import { chooseDay, chosenDay, latestUnfinished } from './earlier-days.js';
import { startAfterAsking } from '../view/actions.js';

interface DailyOptions {
  timeZone?: string;
  /** The day that the host or a link has fixed. */
  day?: string;
  allowsRetries: boolean;
  challenge?: Challenge;
  /** Set if a link has led away from the game that the page would show. */
  isDetour?: boolean;
}

/** One game a day, of which the first attempt counts. */
export class Daily implements Occasion {
  readonly kind = 'daily';
  readonly place: Partial<Place>;
  /** Of the document that holds the days. */
  readonly name: string;
  readonly timeZone: string | undefined;
  /** It stays, whatever the date becomes: another day's game is another session. */
  readonly day: string;
  readonly #context: GameContext;
  readonly #options: DailyOptions;
  readonly #series: string;
  readonly #place: Place;
  #days: Days = {};
  /** The day's first attempt, if it was played to an end and is still kept. */
  #kept: KeptGame | undefined;
  /** A recent day whose attempt is under way. */
  #unfinished: string | undefined;
  /** A match that another window has finished as well. */
  #spent: Match | undefined;

  constructor(context: GameContext, place: Place, options: DailyOptions) {
    this.#context = context;
    this.#options = options;
    this.timeZone = options.timeZone;
    this.#series = place.seed?.toLowerCase() ?? '';
    this.name = daysNameAt({ ...place, daily: true });
    this.day = options.day ?? chosenDay(context, this.name) ?? this.today;
    this.place = { daily: true, day: this.day };
    this.#place = { ...place, ...this.place };
  }

  get today(): string {
    return dayAt(Date.now(), this.timeZone);
  }

  /** Whether the page is there for today's game, and shows another day's. */
  get isPast(): boolean {
    return !this.#options.day && this.day !== this.today;
  }

  /** Whether the next game is today's. Where starting again is part of solving, that goes on first. */
  get movesOn(): boolean {
    const { match } = this.#context;
    const isSolving = match.isOpenAttempt || (match.outcome === 'lost' && !this.isPractice(match));
    return this.isPast && !(this.#options.allowsRetries && isSolving);
  }

  get days(): Readonly<Days> {
    return this.#days;
  }

  get streaks(): Streaks {
    return streaksOf(this.#days, this.today);
  }

  get challenge(): Challenge | undefined {
    return this.#context.match.origin.day === this.day ? this.#options.challenge : undefined;
  }

  /** The streak that giving up the current game would end. Undefined if no attempt would be lost. */
  get stake(): number | undefined {
    const { match } = this.#context;
    const { day } = match.origin;
    if (!day || this.isPractice(match) || this.#options.allowsRetries) return undefined;
    return this.isLate(match) ? 0 : streaksOf(this.#days, day).current;
  }

  /** Whether the day's first attempt can be shown in place of the current game. */
  get offersFirst(): boolean {
    const kept = this.#kept?.snapshot;
    return !!kept && !this.isPast && kept.id !== this.#context.match.id;
  }

  formatDay(day: string, style: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
    return new Date(day).toLocaleDateString(this.#context.language, { ...style, timeZone: 'UTC' });
  }

  /** A friend further east may link to tomorrow's game, which is then practice. */
  request(): ReturnType<Occasion['request']> {
    const { day, today } = this;
    const practice = day in this.#days || day > today;
    return { seed: `${this.#series}@${day}`, day, practice, archive: day < today || undefined };
  }

  /** A game that nobody has begun is dealt anew, since its day may have passed. An ending gives way to the one that counts. */
  isOutdated(stored: Match): boolean {
    const { underway, isOpenAttempt, isOver, origin } = stored;
    if (underway || isOpenAttempt) return false;
    if (origin.day !== this.day) return true;
    return isOver ? !origin.practice && !!this.#kept : this.day < this.today;
  }

  isPractice(match: Match): boolean {
    const { id, origin } = match;
    return !!origin.practice || match === this.#spent || (this.#days[origin.day!]?.id ?? id) !== id;
  }

  /** Only a game that is begun on its day, and ends by the end of the next, counts for the streak. */
  isLate({ id, origin: { day, archive } }: Match): boolean {
    const attempt = this.#days[day!];
    if (attempt?.id === id) return !!attempt.archive;
    return !!archive || (!!day && this.today > addDays(day, 1));
  }

  isAttempt({ day, outcome }: Result): boolean {
    return !!day && !(this.#options.allowsRetries && outcome === 'lost');
  }

  firstMatch(rules: Match['rules']): Match | undefined {
    if (this.#kept?.snapshot.rulesVersion !== rules.version) return undefined;
    return new Match(rules, this.#kept.snapshot, movesOfKept(this.#kept));
  }

  async showFirst(): Promise<void> {
    const context = this.#context;
    const first = this.firstMatch(context.match.rules);
    if (first && (await context.mayLeave())) context.replace(first);
  }

  /** Leaves this game as it is, for that of another day: by default today's. */
  open(day?: string): Promise<void> {
    this.#options.challenge?.drop();
    chooseDay(this.#context, this.name, day);
    return this.#context.renew();
  }

  /** A link to the page's own game has done its work with the result, and must not outlast the day. */
  note(result: Result): void {
    this.#days = { [result.day!]: attemptOf(result), ...this.#days };
    if (!this.#options.isDetour) this.#options.challenge?.drop();
    void this.refresh();
  }

  /** Reads what this and other tabs have stored. */
  async refresh(): Promise<void> {
    const { store, requestUpdate } = this.#context;
    const [stored, kept, unfinished] =
      (await store.look(async (documents) => {
        const days = (await documents.get<Days>(this.name)) ?? {};
        const game = await documents.get<KeptGame>(keptNameOf(this.name, this.day));
        return [days, game, await latestUnfinished(documents, this.#place, days)] as const;
      })) ?? [];
    this.#days = { ...this.#days, ...stored };
    const [attempt, { match }] = [this.#days[this.day], this.#context];
    this.#kept = kept && isEndingOf(attempt, kept.snapshot.id, kept.date) ? kept : undefined;
    this.#unfinished = this.#options.day ? undefined : unfinished;
    if (match && !match.isOver && attempt?.id === match.id) this.#spent = match;
    void requestUpdate();
  }

  connected(signal: AbortSignal): void {
    watchDailies(signal, () => void this.refresh());
    watchMidnight(signal, this.timeZone, () => this.#turnDay());
  }

  render(): TemplateResult {
    const context = this.#context;
    const { match } = context;
    const { day = this.day } = match.origin;
    const kind = this.isPractice(match) ? 'practice' : this.isLate(match) ? 'archive' : 'daily';
    const title = context.translator(messages)(kind, { date: this.formatDay(day) });
    const toBeat = this.challenge && toBeatText(context, this.challenge);
    const isCrowded = toBeat && this.#options.isDetour && kind !== 'practice';
    return html`<div class="banner" part="banner">
      <b>${isCrowded ? toBeat : title}</b>${this.#renderAside(toBeat)}
    </div>`;
  }

  #renderAside(toBeat?: string): TemplateResult | typeof nothing {
    const context = this.#context;
    const text = context.translator(messages);
    const { challenge, isDetour } = this.#options;
    const { match } = context;
    if (isDetour) return renderWayBack(context, challenge!);
    if (this.isPast) return html`<button @click=${() => this.open()}>${text('today')}</button>`;
    if (!match.origin.day) {
      return html`<button @click=${() => startAfterAsking(context)}>${text('today')}</button>`;
    }
    if (this.offersFirst) {
      return html`<button @click=${() => this.showFirst()}>${text('result')}</button>`;
    }
    if (this.#unfinished && !toBeat && !match.underway) {
      const date = this.formatDay(this.#unfinished, { month: 'short', day: 'numeric' });
      return html`<button @click=${() => this.open(this.#unfinished)}>
        ${text('finish', { date })}
      </button>`;
    }
    if (this.isLate(match) && !toBeat) return nothing;
    return html`<span>${toBeat ?? text('streak', { count: this.streaks.current })}</span>`;
  }

  /** A game that nobody has touched gives way to the new day's. Any other stays, with that on offer. */
  async #turnDay(): Promise<void> {
    await this.refresh();
    const { moves, origin, isOpenAttempt } = this.#context.match;
    if (moves.length || isOpenAttempt || !origin.day || origin.archive) return;
    await (this.isPast ? this.open() : this.#context.renew());
  }
}

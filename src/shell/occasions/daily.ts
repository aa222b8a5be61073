import { html, nothing, type TemplateResult } from 'lit';
import { dayAt, streaksOf, type Streaks } from '../../core/calendar.js';
import { Match } from '../../core/match.js';
import type { Result } from '../../core/result.js';
import type { GameContext } from '../contract/context.js';
import { onPageChange } from '../page/page-changes.js';
import { startAfterAsking } from '../view/actions.js';
import { attemptOf, keptNameOf, movesOfKept, type Days, type KeptGame } from '../storage/days.js';
import { daysNameAt, type Place } from '../storage/keys.js';
import { renderWayBack, toBeatText } from './invitation.js';
import { messages } from './messages.js';
import type { Challenge, Occasion } from './occasion.js';
import { watchMidnight } from '../page/watch-clock.js';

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
  readonly #context: GameContext;
  readonly #options: DailyOptions;
  readonly #series: string;
  /** The day that the challenge is for. */
  readonly #firstDay: string;
  #days: Days = {};
  /** The day's first attempt, if it was played to an end and is still kept. */
  #kept: KeptGame | undefined;

  constructor(context: GameContext, place: Place, options: DailyOptions) {
    this.#context = context;
    this.#options = options;
    this.timeZone = options.timeZone;
    this.#series = place.seed?.toLowerCase() ?? '';
    this.#firstDay = this.day;
    this.name = daysNameAt({ ...place, daily: true });
    this.place = { daily: true, day: this.day === this.today ? undefined : this.day };
  }

  get today(): string {
    return dayAt(Date.now(), this.timeZone);
  }

  /** The day of the next game to start. */
  get day(): string {
    return this.#options.day ?? this.today;
  }

  get days(): Readonly<Days> {
    return this.#days;
  }

  get streaks(): Streaks {
    return streaksOf(this.#days, this.today);
  }

  get challenge(): Challenge | undefined {
    return this.#context.match.origin.day === this.#firstDay ? this.#options.challenge : undefined;
  }

  /** The streak that giving up the current game would end. Undefined if no attempt would be lost. */
  get stake(): number | undefined {
    const { match } = this.#context;
    const { day, archive } = match.origin;
    if (!day || this.isPractice(match) || this.#options.allowsRetries) return undefined;
    return archive ? 0 : streaksOf(this.#days, day).current;
  }

  /** Whether the day's first attempt can be shown in place of the current game. */
  get offersFirst(): boolean {
    const kept = this.#kept?.snapshot;
    return kept?.origin.day === this.day && kept.id !== this.#context.match.id;
  }

  formatDay(day: string): string {
    const style = { dateStyle: 'medium', timeZone: 'UTC' } as const;
    return new Date(day).toLocaleDateString(this.#context.language, style);
  }

  /** A friend further east may link to tomorrow's game, which is then practice. */
  request(): ReturnType<Occasion['request']> {
    const { day, today } = this;
    const practice = day in this.#days || day > today;
    return { seed: `${this.#series}@${day}`, day, practice, archive: day < today || undefined };
  }

  /** A game under way is played to its end, whatever the date has become. */
  isOutdated(stored: Match): boolean {
    return !stored.underway && stored.origin.day !== this.day;
  }

  isPractice({ id, origin }: Match): boolean {
    return !!origin.practice || (this.#days[origin.day!]?.id ?? id) !== id;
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

  /** A link to the page's own game has done its work with the result, and must not outlast the day. */
  note(result: Result): void {
    this.#days = { [result.day!]: attemptOf(result), ...this.#days };
    if (!this.#options.isDetour) this.#options.challenge?.drop();
    void this.refresh();
  }

  /** Reads what this and other tabs have stored. */
  async refresh(): Promise<void> {
    const { store, requestUpdate } = this.#context;
    const [stored, kept] = await Promise.all([
      store.read<Days>(this.name),
      store.read<KeptGame>(keptNameOf(this.name, this.day)),
    ]);
    this.#days = { ...this.#days, ...stored };
    this.#kept = kept;
    void requestUpdate();
  }

  connected(signal: AbortSignal): void {
    onPageChange(signal, (isLeft) => isLeft || this.refresh());
    watchMidnight(signal, this.timeZone, () => this.#turnDay());
  }

  render(): TemplateResult {
    const context = this.#context;
    const { match } = context;
    const { day = this.day, archive } = match.origin;
    const kind = this.isPractice(match) ? 'practice' : archive ? 'archive' : 'daily';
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
    const { day, archive } = context.match.origin;
    if (isDetour) return renderWayBack(context, challenge!);
    if (day !== this.day) {
      return html`<button @click=${() => startAfterAsking(context)}>${text('today')}</button>`;
    }
    if (this.offersFirst) {
      return html`<button @click=${() => this.showFirst()}>${text('result')}</button>`;
    }
    if (archive && !toBeat) return nothing;
    return html`<span>${toBeat ?? text('streak', { count: this.streaks.current })}</span>`;
  }

  /** A game that nobody has touched gives way to the new day's. Any other stays, with that on offer. */
  async #turnDay(): Promise<void> {
    const context = this.#context;
    await this.refresh();
    const { moves, origin } = context.match;
    if (!moves.length && origin.day && !origin.archive) await context.start();
  }
}

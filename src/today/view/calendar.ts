import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { addDays, dayOfMonth, renderIcon, weekStartOf } from '../../shell/index.js';
import { daysFrom, renderDay, renderWeekday } from './days.js';
import { icons } from './icons.js';
import type { TodayModel } from './model.js';

type Step = (day: string, language: string) => string;

const firstOfMonth: Step = (day, language) => addDays(day, 1 - dayOfMonth(day, language));
const previousMonth: Step = (day, language) =>
  firstOfMonth(addDays(firstOfMonth(day, language), -1), language);
const nextMonth: Step = (day, language) =>
  firstOfMonth(addDays(firstOfMonth(day, language), 31), language);

const KEYS: Record<string, Step | undefined> = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -7),
  ArrowDown: (day) => addDays(day, 7),
  Home: firstOfMonth,
  End: (day, language) => addDays(nextMonth(day, language), -1),
  PageUp: previousMonth,
  PageDown: nextMonth,
};

/** Six whole weeks, so that the calendar is as high in every month. */
function weeksAround(day: string, language: string): string[] {
  return daysFrom(weekStartOf(firstOfMonth(day, language), language), 42);
}

/** A month of the archive. The arrow keys move through it without choosing a day. */
export class Calendar {
  readonly #host: ReactiveElement;
  #cursor: string | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  render(model: TodayModel, chosen: string): TemplateResult {
    const cursor = this.#cursor ?? chosen;
    const { language } = model.wording;
    const [days, first, next] = [
      weeksAround(cursor, language),
      firstOfMonth(cursor, language),
      nextMonth(cursor, language),
    ];
    const renderCell = (day: string): TemplateResult =>
      day >= first && day < next
        ? renderDay(model, {
            day,
            choose: () => model.navigation.replace({ day }),
            isChosen: day === chosen,
            isTabStop: day === cursor,
          })
        : html`<span></span>`;
    return html`<div class="calendar" part="calendar" role="group" aria-labelledby="month">
      ${this.#renderMonth(model, cursor)}
      <div class="days" @keydown=${(event: KeyboardEvent) => this.#onKey(model, event)}>
        ${days.slice(0, 7).map((day) => renderWeekday(model, day))} ${days.map(renderCell)}
      </div>
      <p class="note">${model.wording.text('archiveNote')}</p>
    </div>`;
  }

  #renderMonth(model: TodayModel, cursor: string): TemplateResult {
    const { firstDay, progress, wording } = model;
    const { language } = wording;
    const isFirst = firstOfMonth(cursor, language) <= firstDay;
    const isLast = nextMonth(cursor, language) > progress.today;
    return html`<div class="month">
      <button
        class="tool"
        data-action="previous-month"
        aria-label=${wording.text('previousMonth')}
        aria-disabled=${isFirst}
        @click=${() => isFirst || this.#moveTo(model, previousMonth(cursor, language))}
      >
        ${renderIcon(icons.left)}
      </button>
      <b id="month" aria-live="polite"
        >${wording.date(cursor, { month: 'long', year: 'numeric' })}</b
      >
      <button
        class="tool"
        data-action="next-month"
        aria-label=${wording.text('nextMonth')}
        aria-disabled=${isLast}
        @click=${() => isLast || this.#moveTo(model, nextMonth(cursor, language))}
      >
        ${renderIcon(icons.right)}
      </button>
    </div>`;
  }

  #moveTo({ firstDay, progress }: TodayModel, day: string): void {
    this.#cursor = [firstDay, day, progress.today].sort()[1];
    this.#host.requestUpdate();
  }

  async #onKey(model: TodayModel, event: KeyboardEvent): Promise<void> {
    const from = (event.target as HTMLElement).dataset.day;
    const day = from && KEYS[event.key]?.(from, model.wording.language);
    if (!day || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#moveTo(model, day);
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector<HTMLElement>('.day[tabindex="0"]')?.focus();
  }
}

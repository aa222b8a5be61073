import { html, type ReactiveElement, type TemplateResult } from 'lit';
import { addDays, renderIcon, weekStartOf } from '../../shell/index.js';
import { daysFrom, renderDay, renderWeekday } from './days.js';
import { icons } from './icons.js';
import type { TodayModel } from './model.js';

const KEYS: Record<string, ((day: string) => string) | undefined> = {
  ArrowLeft: (day) => addDays(day, -1),
  ArrowRight: (day) => addDays(day, 1),
  ArrowUp: (day) => addDays(day, -7),
  ArrowDown: (day) => addDays(day, 7),
  Home: firstOfMonth,
  End: (day) => addDays(nextMonth(day), -1),
  PageUp: previousMonth,
  PageDown: nextMonth,
};

function firstOfMonth(day: string): string {
  return `${day.slice(0, 8)}01`;
}

function previousMonth(day: string): string {
  return firstOfMonth(addDays(firstOfMonth(day), -1));
}

function nextMonth(day: string): string {
  return firstOfMonth(addDays(firstOfMonth(day), 31));
}

/** Six whole weeks, so that the calendar is as high in every month. */
function weeksAround(day: string, language: string): string[] {
  return daysFrom(weekStartOf(firstOfMonth(day), language), 42);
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
    const days = weeksAround(cursor, model.wording.language);
    const renderCell = (day: string): TemplateResult =>
      firstOfMonth(day) === firstOfMonth(cursor)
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

  #renderMonth({ progress, wording }: TodayModel, cursor: string): TemplateResult {
    const isLast = nextMonth(cursor) > progress.today;
    return html`<div class="month">
      <button
        class="tool"
        data-action="previous-month"
        aria-label=${wording.text('previousMonth')}
        @click=${() => this.#moveTo(previousMonth(cursor))}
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
        @click=${() => isLast || this.#moveTo(nextMonth(cursor))}
      >
        ${renderIcon(icons.right)}
      </button>
    </div>`;
  }

  #moveTo(day: string): void {
    this.#cursor = day;
    this.#host.requestUpdate();
  }

  async #onKey({ progress }: TodayModel, event: KeyboardEvent): Promise<void> {
    const from = (event.target as HTMLElement).dataset.day;
    const day = from && KEYS[event.key]?.(from);
    if (!day || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#moveTo(day > progress.today ? progress.today : day);
    await this.#host.updateComplete;
    this.#host.renderRoot.querySelector<HTMLElement>('.day[tabindex="0"]')?.focus();
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { addDays, writtenDayOfMonth } from '../../shell/index.js';
import { LONG_DATE } from '../wording.js';
import { describePlayed } from './controls.js';
import type { TodayModel } from './model.js';

interface DayButton {
  day: string;
  choose(): void;
  /** In a calendar: whether it is the chosen day, and whether the Tab key stops at it. */
  isChosen?: boolean;
  isTabStop?: boolean;
}

export function daysFrom(first: string, length: number): string[] {
  return Array.from({ length }, (_, index) => addDays(first, index));
}

export function weekUpTo(day: string): string[] {
  return daysFrom(addDays(day, -6), 7);
}

/** A date in a ring, which closes as the day's games are played. */
export function renderDay(model: TodayModel, button: DayButton): TemplateResult {
  const { games, progress, wording } = model;
  const { day, choose, isChosen, isTabStop = true } = button;
  const share = progress.playedOn(games, day).length / games.length;
  return html`<button
    class="day"
    data-day=${day}
    ?data-complete=${share === 1}
    ?disabled=${day > progress.today || day < model.firstDay || model.firstDay === progress.today}
    tabindex=${isTabStop ? 0 : -1}
    aria-label="${wording.date(day, LONG_DATE)}: ${describePlayed(model, day)}"
    aria-current=${day === progress.today ? 'date' : nothing}
    aria-pressed=${isChosen ?? nothing}
    @click=${choose}
  >
    <svg viewBox="0 0 36 36" aria-hidden="true">
      <circle cx="18" cy="18" r="16" />
      <circle class="arc" cx="18" cy="18" r="16" pathLength="1" stroke-dasharray="${share} 1" />
    </svg>
    <span>${writtenDayOfMonth(day, wording.language)}</span>
  </button>`;
}

export function renderWeekday({ wording }: TodayModel, day: string): TemplateResult {
  return html`<span class="weekday" aria-hidden="true">
    ${wording.date(day, { weekday: 'short' })}
  </span>`;
}

export function renderWeek(model: TodayModel): TemplateResult {
  const { progress, navigation, wording } = model;
  const days = weekUpTo(progress.today);
  return html`<div class="days" part="week" role="group" aria-label=${wording.text('week')}>
    ${days.map((day) => renderWeekday(model, day))}
    ${days.map((day) => renderDay(model, { day, choose: () => navigation.enter({ day }) }))}
  </div>`;
}

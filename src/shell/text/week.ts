import { addDays } from '../../core/calendar.js';

const MONDAY = 1;

/** The first day of a day's week, as readers of that language count it. */
export function weekStartOf(day: string, language: string): string {
  const locale = new Intl.Locale(language) as { getWeekInfo?(): { firstDay: number } };
  const firstDay = locale.getWeekInfo?.().firstDay ?? MONDAY;
  return addDays(day, -((new Date(day).getUTCDay() - firstDay + 7) % 7));
}

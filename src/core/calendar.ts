import type { Outcome } from './rules.js';

const DAY_MS = 86_400_000;

const formats = new Map<string | undefined, Intl.DateTimeFormat>();

/** The date at a moment, as `2026-12-25`: in a time zone, or the device's own. */
export function dayAt(time: number, timeZone?: string): string {
  // The device's zone can change while a page is open, so its format is not kept.
  const format =
    formats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  if (timeZone) formats.set(timeZone, format);
  const parts = Object.fromEntries(
    format.formatToParts(time).map((part) => [part.type, part.value]),
  );
  return `${parts.year}-${parts.month}-${parts.day}`;
}

/** Days since 1970. */
function dayNumber(day: string): number {
  return Date.parse(day) / DAY_MS;
}

export function addDays(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

/** Whether the text is a date that exists, written as `2027-01-05`. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export interface Streaks {
  current: number;
  best: number;
}

/**
 * Worked out from the days themselves, so that a wrong device clock can spoil nothing for good. A
 * day that was played from the archive is as good as missed.
 */
export function streaksOf(
  days: Record<string, { outcome: Outcome; archive?: boolean }>,
  today: string,
): Streaks {
  const lengths = new Map<number, number>();
  let best = 0;
  for (const day of Object.keys(days).sort()) {
    if (days[day].archive) continue;
    const length = days[day].outcome === 'lost' ? 0 : (lengths.get(dayNumber(day) - 1) ?? 0) + 1;
    lengths.set(dayNumber(day), length);
    best = Math.max(best, length);
  }
  const current = lengths.get(dayNumber(today)) ?? lengths.get(dayNumber(today) - 1) ?? 0;
  return { current, best };
}

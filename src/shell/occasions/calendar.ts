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

/** Found by bisection, since a day with a daylight-saving change has not 24 hours. */
export function secondsToNextDay(time: number, timeZone?: string): number {
  const today = dayAt(time, timeZone);
  let [early, late] = [0, 27 * 3600];
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (dayAt(time + middle * 1000, timeZone) > today) late = middle;
    else early = middle;
  }
  return late;
}

export interface Streaks {
  current: number;
  best: number;
}

/** Each day that was attempted, and whether it was a success. */
export type DailyHistory = Record<string, boolean>;

/** Worked out from the days themselves, so that a wrong device clock can spoil nothing for good. */
export function streaksOf(history: DailyHistory, today: string): Streaks {
  const lengths = new Map<number, number>();
  let best = 0;
  for (const day of Object.keys(history).sort()) {
    const length = history[day] ? (lengths.get(dayNumber(day) - 1) ?? 0) + 1 : 0;
    lengths.set(dayNumber(day), length);
    best = Math.max(best, length);
  }
  const current = lengths.get(dayNumber(today)) ?? lengths.get(dayNumber(today) - 1) ?? 0;
  return { current, best };
}

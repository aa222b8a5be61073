import { dayAt } from '../../core/calendar.js';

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

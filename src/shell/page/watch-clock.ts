import { dayAt } from '../../core/calendar.js';
import { onPageChange } from './page-changes.js';

const MINUTE_MS = 60_000;

/** Calls back on each full minute, and when the page is back in sight: a sleeping device runs no timer. */
export function watchClock(signal: AbortSignal, callback: () => void): void {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    const tell = (): void => {
      wait();
      callback();
    };
    timer = setTimeout(tell, MINUTE_MS - (Date.now() % MINUTE_MS));
  };
  wait();
  signal.addEventListener('abort', () => clearTimeout(timer));
  onPageChange(signal, (isLeft) => isLeft || callback());
}

export function watchMidnight(
  signal: AbortSignal,
  timeZone: string | undefined,
  callback: () => void,
): void {
  let day = dayAt(Date.now(), timeZone);
  watchClock(signal, () => {
    const before = day;
    day = dayAt(Date.now(), timeZone);
    if (day !== before) callback();
  });
}

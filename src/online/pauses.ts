import { ServerBusy } from './refusal.js';

/** A longer wait is for a quota of one route, and holds up no other. */
export const LONGEST_PAUSE_MS = 120_000;

const pauses = new Map<string, { until: number; message: string }>();

function scopesOf(url: string, authorization = ''): [server: string, route: string] {
  const { origin, pathname } = new URL(url);
  return [`${authorization} ${origin}`, `${authorization} ${origin}${pathname}`];
}

/** Throws while a `Retry-After` holds for this caller. */
export function checkPause(url: string, authorization?: string): void {
  for (const scope of scopesOf(url, authorization)) {
    const { until = 0, message = '' } = pauses.get(scope) ?? {};
    if (until > performance.now()) throw new ServerBusy(message, until - performance.now());
  }
}

/** `retryAfter` is in seconds, or a date as a proxy may send it. */
export function pause(
  url: string,
  authorization: string | undefined,
  retryAfter: string,
  message: string,
): void {
  const waitMs = Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now();
  const [server, route] = scopesOf(url, authorization);
  pauses.set(waitMs > LONGEST_PAUSE_MS ? route : server, {
    until: performance.now() + waitMs,
    message,
  });
  checkPause(url, authorization);
}

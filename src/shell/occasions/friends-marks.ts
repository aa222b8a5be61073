import type { SharedGame } from './link.js';

function keyOf(game: string, day?: string): string {
  return `parlour-friend ${location.pathname} ${game} ${day}`;
}

/** A link to a daily game leaves the address with its result. What it said is kept as long as the tab. */
export function recalled(
  link: SharedGame | undefined,
  game: string,
  day: string | undefined,
): SharedGame | undefined {
  try {
    if (link?.day) sessionStorage[keyOf(game, link.day)] = JSON.stringify(link);
    return link ?? JSON.parse(sessionStorage[keyOf(game, day)] ?? 'null') ?? undefined;
  } catch {
    return link;
  }
}

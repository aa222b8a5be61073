import { range } from '../../../core/lists.js';
import { Random } from '../../../core/random.js';
import type { CardConfig, GameOption, SetUpRequest } from '../table-rules.js';

export const DEAL_OPTION: GameOption = { least: 1, most: 1_000_000 };

/** Daily games before this day stay as they were. */
export const FIRST_LISTED_DAY = '2027-01-01';

/** A list is a bit for each deal from 1 on, in base 64. */
export function dealsIn(list: string): number[] {
  const bytes = atob(list);
  return range(bytes.length * 8)
    .filter((index) => (bytes.charCodeAt(index >> 3) >> (index & 7)) & 1)
    .map((index) => index + 1);
}

/** Each series goes through the list in an order of its own, so that no deal comes back soon. */
function dealFrom(list: string, seed: string, day?: string): number {
  const [year, month, date] = day?.split('-').map(Number) ?? [0, 0, 0];
  const series = day ? seed.slice(0, -day.length) : seed;
  const deals = Random.from(series, 'deals').shuffled(dealsIn(list));
  return deals[((year * 12 + month) * 31 + date) % deals.length];
}

/** Gives a daily game a deal from the list, and the player's own game too unless they want any. */
export function chooseDeal(
  list: string,
  { config, seed, day, preferences, isSeeded }: SetUpRequest,
  firstDay = FIRST_LISTED_DAY,
): CardConfig {
  if (day) return day < firstDay ? {} : { deal: dealFrom(list, seed, day) };
  if (config.deal || isSeeded) return {};
  if (preferences?.['only-winnable'] !== false) return { deal: dealFrom(list, seed) };
  return { deal: Random.from(seed, 'deals').between(1, 1_000_000) };
}

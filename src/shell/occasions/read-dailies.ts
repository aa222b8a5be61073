import { CATALOGUE, type CatalogueEntry } from '../../catalogue.js';
import { dayAt, streaksOf } from '../../core/calendar.js';
import { jsonCopy } from '../../core/checks.js';
import { ownGames } from '../contract/own-games.js';
import type { Attempt, Days } from '../storage/days.js';
import type { Documents } from '../storage/documents.js';
import { carryOverDays } from '../storage/earlier-formats.js';
import type { SaveHead } from '../storage/saves.js';
import { Store } from '../storage/store.js';

/** One daily game, as a player has played it. */
export interface DailyHistory {
  /** As the shortcode takes it: `qombi`, `mines`, `freecell`. For a game of the page's own, its tag. */
  game: string;
  /** The `seed` in lower case, or empty. */
  series: string;
  /** The options that differ from the usual daily game's, as text. */
  options: Record<string, string>;
  streak: number;
  bestStreak: number;
  /** The day of a first attempt that is under way. */
  underway?: string;
  /** The first attempt of each day that was played. */
  days: Record<string, Omit<Attempt, 'id' | 'seconds'>>;
}

export interface DailiesQuery {
  storageKey?: string;
  /** Whose date says if a streak is still alive. Default: the device's. */
  timeZone?: string;
}

/** `query` is the identity in the names of the documents. */
async function readHistory(
  documents: Documents,
  game: string,
  query: string,
  today: string,
): Promise<DailyHistory> {
  const stored = (await documents.get<Days>(`days${query}`)) ?? {};
  const save = await documents.get<SaveHead>(`daily-save${query}`);
  const { series = '', ...options } = Object.fromEntries(new URLSearchParams(query));
  const { current: streak, best: bestStreak } = streaksOf(stored, today);
  const days = Object.entries(stored).map(([day, { outcome, score, stars, feat, archive }]) => [
    day,
    { outcome, score, stars, feat, archive },
  ]);
  const isTried =
    save && (save.status !== 'untouched' || save.snapshot.begun) && !save.snapshot.origin.practice;
  const begun = isTried ? save.snapshot.origin.day : undefined;
  const underway = begun && !stored[begun] ? begun : undefined;
  return { game, series, options, streak, bestStreak, underway, days: Object.fromEntries(days) };
}

async function readHistories(
  documents: Documents,
  game: string,
  today: string,
): Promise<DailyHistory[]> {
  const queries = (await documents.names('da')).map(
    (name) => /^(?:days|daily-save)(\?[^#]*|)$/.exec(name)?.[1],
  );
  const known = [...new Set(queries)].filter((query) => query !== undefined);
  const all = await Promise.all(known.map((query) => readHistory(documents, game, query, today)));
  return all.filter(
    ({ options, underway, days }) => !options.day && (underway || Object.keys(days).length),
  );
}

async function readGame(
  { name, tag, rules }: CatalogueEntry,
  key: string,
  today: string,
): Promise<DailyHistory[]> {
  const ignore = (): void => undefined;
  const store = new Store({ key }, `${tag}/${rules}/`, { warn: ignore, reopen: ignore });
  await store.open();
  await carryOverDays(store);
  return (await store.look((documents) => readHistories(documents, name, today))) ?? [];
}

/** Each daily game that the player has played on this site. It loads no game, and is empty where there is no storage. */
export async function readDailies({ storageKey = '', timeZone }: DailiesQuery = {}): Promise<
  DailyHistory[]
> {
  const today = dayAt(Date.now(), timeZone);
  const games = await Promise.all(
    [...CATALOGUE, ...ownGames().values()].map((game) =>
      readGame(game, `${storageKey}`.trim(), today),
    ),
  );
  return jsonCopy(games.flat());
}

import { CATALOGUE, type CatalogueEntry } from '../../catalogue.js';
import { dayAt, streaksOf } from '../../core/calendar.js';
import { jsonCopy } from '../../core/checks.js';
import { ownGames } from '../contract/own-games.js';
import type { Attempt, Days } from '../storage/days.js';
import type { Documents } from '../storage/documents.js';
import { carryOverDays } from '../storage/earlier-formats.js';
import type { Player } from '../storage/keys.js';
import { playerNamed, type PlayerAttributes } from '../storage/player.js';
import { dayTriedIn, type SaveHead } from '../storage/saves.js';
import { identityOf, queryOf } from '../../core/identity.js';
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
  /** The latest day whose first attempt is under way. */
  underway?: string;
  /** All such days, the earliest first. */
  unfinished?: string[];
  /** The first attempt of each day that was played. */
  days: Record<
    string,
    Pick<Attempt, 'outcome' | 'score' | 'stars' | 'feat' | 'archive' | 'helped'>
  >;
}

/** The player is named as on the games. */
export interface DailiesQuery extends PlayerAttributes {
  /** Whose date says if a streak is still alive. Default: the device's. */
  timeZone?: string;
}

/** `query` is the identity in the names of the documents. */
async function readHistory(
  documents: Documents,
  game: string,
  [query, saveNames]: [string, string[]],
  today: string,
): Promise<DailyHistory> {
  const stored = (await documents.get<Days>(`days${query}`)) ?? {};
  const saves = await Promise.all(saveNames.map((name) => documents.get<SaveHead>(name)));
  const { series = '', ...options } = Object.fromEntries(new URLSearchParams(query));
  const { current: streak, best: bestStreak } = streaksOf(stored, today);
  const days = Object.entries(stored).map(
    ([day, { outcome, score, stars, feat, archive, helped }]) => [
      day,
      { outcome, score, stars, feat, archive, helped },
    ],
  );
  const tried = saves.flatMap((save) => dayTriedIn(save) ?? []);
  const unfinished = [...new Set(tried)].filter((day) => !stored[day]).sort();
  const open = unfinished.length > 0 && { underway: unfinished.at(-1), unfinished };
  return { game, series, options, streak, bestStreak, ...open, days: Object.fromEntries(days) };
}

async function readHistories(
  documents: Documents,
  game: string,
  today: string,
): Promise<DailyHistory[]> {
  const saveNames = new Map<string, string[]>();
  for (const name of await documents.names('da')) {
    const [, kind, query] = /^(days|daily-save)(\?[^#]*|)$/.exec(name) ?? [];
    if (!kind) continue;
    const identity = queryOf(
      identityOf({ ...Object.fromEntries(new URLSearchParams(query)), day: undefined }),
    );
    saveNames.set(identity, [
      ...(saveNames.get(identity) ?? []),
      ...(kind === 'days' ? [] : [name]),
    ]);
  }
  const all = await Promise.all(
    [...saveNames].map((entry) => readHistory(documents, game, entry, today)),
  );
  return all.filter(({ underway, days }) => underway || Object.keys(days).length);
}

async function readGame(
  { name, tag, rules }: CatalogueEntry,
  player: Player,
  today: string,
): Promise<DailyHistory[]> {
  const ignore = (): void => undefined;
  const store = new Store(player, `${tag}/${rules}/`, { warn: ignore, reopen: ignore });
  await store.open();
  await carryOverDays(store);
  return (await store.look((documents) => readHistories(documents, name, today))) ?? [];
}

/** Each daily game that the player has played on this site. It loads no game, and is empty where there is no storage. */
export async function readDailies(query: DailiesQuery = {}): Promise<DailyHistory[]> {
  const today = dayAt(Date.now(), query.timeZone);
  const [storageKey, token, playerName] = [query.storageKey, query.token, query.playerName].map(
    (value) => `${value ?? ''}`.trim(),
  );
  const player = playerNamed({ storageKey, token, playerName });
  const games = await Promise.all(
    [...CATALOGUE, ...ownGames().values()].map((game) => readGame(game, player, today)),
  );
  return jsonCopy(games.flat());
}

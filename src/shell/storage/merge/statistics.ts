import type { Documents } from '../documents.js';
import { sumOfTallies } from '../join.js';
import { readLog, writeLog } from '../results-log.js';
import { addGame, RECENT_LENGTH, type EarlierGames, type Statistics } from '../statistics.js';
import { sum } from '../../../core/lists.js';

function playedIn({ tallies }: Pick<Statistics, 'tallies'>): number {
  return sum(Object.values(tallies).map(({ played }) => played));
}

function idsOf({ recent, tallies }: EarlierGames): string[] {
  return [...recent, ...Object.values(tallies).flatMap(({ best }) => best.map(({ id }) => id))];
}

/** Sums that share a game are one history at two times, of which the longer stands. */
function joinEarlier(all: EarlierGames[]): EarlierGames[] {
  const kept: EarlierGames[] = [];
  for (const games of all.toSorted((one, other) => playedIn(other) - playedIn(one))) {
    const known = new Set(kept.flatMap(idsOf));
    if (playedIn(games) && !idsOf(games).some((id) => known.has(id))) kept.push(games);
  }
  return kept;
}

/** The ids of all games that are known to have been counted. */
export async function countedIds(documents: Documents): Promise<Set<string>> {
  const { recent = [], earlier = [] } = (await documents.get<Statistics>('statistics')) ?? {};
  const logged = (await readLog(documents)).map(({ id }) => id);
  return new Set([...recent, ...earlier.flatMap(idsOf), ...logged]);
}

/** Gives how many results were added. */
export async function mergeStatistics(own: Documents, other: Documents): Promise<number> {
  const theirs = await other.get<Statistics>('statistics');
  if (!theirs) return 0;
  const ours = (await own.get<Statistics>('statistics')) ?? { recent: [], tallies: {} };
  const earlier = joinEarlier([...(ours.earlier ?? []), ...(theirs.earlier ?? [])]);
  const known = new Set(earlier.flatMap(idsOf));
  const log = [...(await readLog(own)), ...(await readLog(other))]
    .filter(({ id }) => !known.has(id) && known.add(id))
    .sort((one, another) => one.date - another.date);
  const tallies = sumOfTallies(earlier.map((games) => games.tallies));
  for (const game of log) addGame(tallies, game);
  const added = playedIn({ tallies }) - playedIn(ours);
  if (added <= 0) return 0;
  // A game that either device still shows must not be counted again.
  const recent = [
    ...new Set([ours, theirs].flatMap((side) => side.recent.slice(0, RECENT_LENGTH))),
  ];
  await writeLog(own, log);
  own.set('statistics', { recent, tallies, logged: log.length, earlier });
  return added;
}

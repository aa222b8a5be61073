import { isEndingOf, type Attempt, type Days } from '../days.js';
import type { Documents } from '../documents.js';
import { readLog, RESULTS, writeLog } from '../results-log.js';
import {
  addGame,
  RECENT_LENGTH,
  type EarlierGames,
  type LoggedGame,
  type Statistics,
} from '../statistics.js';
import { playedIn, sumOfTallies } from '../tallies.js';
import { hashOf, rankedVersion, sorted, type Contents, type Kind } from './kind.js';

export const DAYS = /^days(\?|$)/;

/** A daily game's result names the item of its day. */
type CountedGame = LoggedGame & { attempt?: string };
type Piece = Attempt | CountedGame | EarlierGames;

function isEarlier(piece: Piece): piece is EarlierGames {
  return 'tallies' in piece;
}

function isResult(piece: Piece): piece is CountedGame {
  return 'category' in piece;
}

/** By the name of their document and the day, as `days?series=news/2027-01-05`. */
export function attemptsIn(contents: Contents): [string, Attempt][] {
  return sorted(contents as Contents<Attempt>).filter(([name]) => !name.startsWith(RESULTS));
}

/** The one that a server has ranked stands, else one that was played in time, else the first. */
function rankOf(piece: Piece): number[] {
  if (isEarlier(piece)) return [];
  if (isResult(piece)) return [Number(!!piece.attempt)];
  const { ranked = 0, archive, date = 0, outcome, stars } = piece;
  return [ranked, !archive, 0 - date, outcome !== 'lost', stars !== undefined].map(Number);
}

/** Whether it is the result of an attempt that has given way to another. */
function isOutdone({ attempt: name, id, date }: CountedGame, contents: Contents<Piece>): boolean {
  const attempt = contents[name!] as Attempt | undefined;
  return !!attempt?.id && !isEndingOf(attempt, id, date);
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

async function daysNamesOf(documents: Documents): Promise<string[]> {
  return (await documents.names('days')).filter((name) => DAYS.test(name)).sort();
}

async function read(documents: Documents): Promise<Contents<Piece>> {
  const contents: Contents<Piece> = {};
  for (const name of await daysNamesOf(documents)) {
    const days = (await documents.get<Days>(name)) ?? {};
    for (const day in days) contents[`${name}/${day}`] = days[day];
  }
  const attempts = new Map(attemptsIn(contents).map(([name, { id }]) => [id, name]));
  for (const game of (await readLog(documents)) as CountedGame[]) {
    const attempt = game.attempt ?? attempts.get(game.id);
    contents[`${RESULTS}${game.id}/${game.date}`] = { ...game, attempt };
  }
  for (const games of (await documents.get<Statistics>('statistics'))?.earlier ?? [])
    contents[`${RESULTS}${hashOf(games)}`] = games;
  return contents;
}

async function writeDays(documents: Documents, contents: Contents<Piece>): Promise<void> {
  const all: Record<string, Days> = {};
  for (const [path, attempt] of attemptsIn(contents)) {
    const [name, day] = path.split('/');
    (all[name] ??= {})[day] = attempt;
  }
  for (const name of await daysNamesOf(documents)) if (!all[name]) documents.delete(name);
  for (const name in all) documents.set(name, all[name]);
}

/** Statistics are worked out from the results, each game once. */
async function writeStatistics(documents: Documents, contents: Contents<Piece>): Promise<void> {
  const pieces = sorted(contents).map(([, piece]) => piece);
  const earlier = joinEarlier(pieces.filter(isEarlier));
  const counted = new Set(earlier.flatMap(idsOf));
  const log = pieces
    .filter(isResult)
    .sort((one, other) => one.date - other.date)
    .filter((game) => !isOutdone(game, contents) && !counted.has(game.id) && counted.add(game.id));
  const present = await documents.get<Statistics>('statistics');
  if (!present && !log.length && !earlier.length) return;
  const tallies = sumOfTallies(earlier.map((games) => games.tallies));
  for (const game of log) addGame(tallies, game);
  // A game that any device still shows must not be counted again.
  const latest = [...counted].slice(-RECENT_LENGTH).reverse();
  const recent = [...new Set([...latest, ...(present?.recent ?? [])])].slice(0, 2 * RECENT_LENGTH);
  await writeLog(documents, log);
  documents.set('statistics', { recent, tallies, logged: log.length, earlier });
}

/** A game's days and counted results. */
export const history: Kind<Piece> = {
  read,
  async write(documents, _group, contents) {
    await writeDays(documents, contents);
    await writeStatistics(documents, contents);
  },
  versionOf: (piece, previous) => rankedVersion(piece, previous, piece && rankOf(piece)),
  hidden(known, found) {
    const counted = new Set(
      Object.values(found)
        .filter(isResult)
        .map(({ id }) => id),
    );
    const isHidden = (piece: Piece): boolean =>
      isResult(piece) && (counted.has(piece.id) || isOutdone(piece, found));
    return Object.keys(known).filter((name) => isHidden(known[name]));
  },
};

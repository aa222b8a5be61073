import type { Feat } from '../../core/rating.js';
import type { Ranking, Result } from '../../core/result.js';
import type { Documents } from './documents.js';

const BEST_LIST_LENGTH = 10;
/** How many games are remembered by id, so that one finished in two tabs counts once. */
export const RECENT_LENGTH = 50;

export const LOG_PAGE_LENGTH = 100;

export interface BestGame {
  id: string;
  score: number;
  seconds: number;
  /** Milliseconds since 1970. */
  date: number;
  name?: string;
}

export interface Tally {
  ranking: Ranking;
  played: number;
  lost: number;
  totalScore: number;
  totalSeconds: number;
  /** Only a game that enters `best` can set it. */
  bestSeconds?: number;
  best: BestGame[];
}

export type Tallies = Record<string, Tally>;

/** Each counted game is in the log, so that two devices' statistics can be joined. */
export interface LoggedGame extends BestGame {
  category: string;
  ranking: Ranking;
  outcome: Result['outcome'];
  feat?: Feat;
  helped?: true;
}

/** Games of which only the sums, and the latest ids, are known. */
export interface EarlierGames {
  recent: string[];
  tallies: Tallies;
}

export interface Statistics {
  recent: string[];
  /** The sums of `earlier` and the log. */
  tallies: Tallies;
  /** How many games the log holds. */
  logged?: number;
  earlier?: EarlierGames[];
}

const ORDERS: Record<Ranking, (first: BestGame, second: BestGame) => number> = {
  'high-score': (first, second) => second.score - first.score,
  'low-score': (first, second) => first.score - second.score,
  time: (first, second) => first.seconds - second.seconds,
};

export function bestOf(games: BestGame[], ranking: Ranking): BestGame[] {
  return games.toSorted(ORDERS[ranking]).slice(0, BEST_LIST_LENGTH);
}

export function addGame(tallies: Tallies, logged: LoggedGame): void {
  const { id, score, seconds, date, name, category, ranking, outcome } = logged;
  const game = { id, score, seconds, date, name };
  tallies[category] ??= { ranking, played: 0, lost: 0, totalScore: 0, totalSeconds: 0, best: [] };
  const tally = tallies[category];
  tally.played++;
  tally.totalScore += game.score;
  tally.totalSeconds += game.seconds;
  if (outcome === 'lost') tally.lost++;
  if (outcome === 'lost' || logged.helped) return;
  tally.best = bestOf([...tally.best, game], tally.ranking);
  if (tally.best.includes(game)) {
    tally.bestSeconds = Math.min(tally.bestSeconds ?? game.seconds, game.seconds);
  }
}

/** The page that has the game at this index of the log. */
export function logPageOf(index: number): string {
  return `results-${Math.floor(index / LOG_PAGE_LENGTH)}`;
}

export async function countGame(
  documents: Documents,
  { id, score, seconds, outcome, feat, standing, helped }: Result,
  date: number,
): Promise<void> {
  const stored = await documents.get<Statistics>('statistics');
  const { recent = [], tallies = {}, logged = 0 } = stored ?? {};
  if (!standing || recent.includes(id)) return;
  const { category, ranking = 'high-score', name } = standing;
  const game = {
    id,
    score,
    seconds,
    date,
    name,
    category,
    ranking,
    outcome,
    feat,
    ...(helped && { helped }),
  };
  addGame(tallies, game);
  const page = (await documents.get<LoggedGame[]>(logPageOf(logged))) ?? [];
  documents.set(logPageOf(logged), [...page, game]);
  const latest = [id, ...recent].slice(0, RECENT_LENGTH);
  documents.set('statistics', { ...stored, recent: latest, tallies, logged: logged + 1 });
}

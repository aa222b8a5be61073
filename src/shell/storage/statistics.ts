import type { Ranking, Result } from '../../core/result.js';
import type { Outcome } from '../../core/rules.js';
import type { Documents } from './documents.js';

const BEST_LIST_LENGTH = 10;
/** How many games are remembered by id, so that one finished in two tabs counts once. */
const RECENT_LENGTH = 50;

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

export interface Statistics {
  recent: string[];
  tallies: Record<string, Tally>;
}

const ORDERS: Record<Ranking, (first: BestGame, second: BestGame) => number> = {
  'high-score': (first, second) => second.score - first.score,
  'low-score': (first, second) => first.score - second.score,
  time: (first, second) => first.seconds - second.seconds,
};

export function bestOf(games: BestGame[], ranking: Ranking): BestGame[] {
  return games.toSorted(ORDERS[ranking]).slice(0, BEST_LIST_LENGTH);
}

function addGame(tally: Tally, game: BestGame, outcome: Outcome): void {
  tally.played++;
  tally.totalScore += game.score;
  tally.totalSeconds += game.seconds;
  if (outcome === 'lost') {
    tally.lost++;
    return;
  }
  tally.best = bestOf([...tally.best, game], tally.ranking);
  if (tally.best.includes(game)) {
    tally.bestSeconds = Math.min(tally.bestSeconds ?? game.seconds, game.seconds);
  }
}

export async function countGame(
  documents: Documents,
  { id, score, seconds, outcome, standing }: Result,
  date: number,
): Promise<void> {
  const { recent = [], tallies = {} } = (await documents.get<Statistics>('statistics')) ?? {};
  if (!standing || recent.includes(id)) return;
  const { category, ranking = 'high-score', name } = standing;
  tallies[category] ??= { ranking, played: 0, lost: 0, totalScore: 0, totalSeconds: 0, best: [] };
  addGame(tallies[category], { id, score, seconds, date, name }, outcome);
  documents.set('statistics', { recent: [id, ...recent].slice(0, RECENT_LENGTH), tallies });
}

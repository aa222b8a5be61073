import type { Outcome } from '../core/rules.js';
import type { Documents } from './storage/documents.js';

const BEST_LIST_LENGTH = 10;
/** How many games are remembered by id, so that one finished in two tabs counts once. */
const RECENT_LENGTH = 50;

export type Ranking = 'high-score' | 'low-score' | 'time';

/** How a game wants its end counted. */
export interface Standing {
  /** Games in one category are compared with each other. */
  category: string;
  /** What makes a game one of the ten best. Default: `high-score`. */
  ranking?: Ranking;
  /** Default: the score of the rules. */
  score?: number;
  name?: string;
}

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

function addGame(tally: Tally, game: BestGame, outcome: Outcome): void {
  tally.played++;
  tally.totalScore += game.score;
  tally.totalSeconds += game.seconds;
  if (outcome === 'lost') {
    tally.lost++;
    return;
  }
  tally.best = [...tally.best, game].sort(ORDERS[tally.ranking]).slice(0, BEST_LIST_LENGTH);
  if (tally.best.includes(game)) {
    tally.bestSeconds = Math.min(tally.bestSeconds ?? game.seconds, game.seconds);
  }
}

export async function countGame(
  documents: Documents,
  { category, ranking = 'high-score', score, name }: Standing,
  game: BestGame,
  outcome: Outcome,
): Promise<void> {
  const { recent = [], tallies = {} } = (await documents.get<Statistics>('statistics')) ?? {};
  if (recent.includes(game.id)) return;
  tallies[category] ??= { ranking, played: 0, lost: 0, totalScore: 0, totalSeconds: 0, best: [] };
  addGame(tallies[category], { ...game, score: score ?? game.score, name }, outcome);
  documents.set('statistics', { recent: [game.id, ...recent].slice(0, RECENT_LENGTH), tallies });
}

import type { Match } from './match.js';
import type { Feat, Rating } from './rating.js';
import type { Outcome } from './rules.js';

export type Ranking = 'high-score' | 'low-score' | 'time';

/** How a game wants its end counted. */
export interface Standing {
  /** Games in one category are compared with each other. */
  category: string;
  /** What makes a game one of the ten best. Default: `high-score`. */
  ranking?: Ranking;
  name?: string;
}

export interface Result {
  /** That of the match, so that it counts once however often it is reported. */
  id: string;
  outcome: Exclude<Outcome, 'playing'>;
  score: number;
  seconds: number;
  /** The date of a daily game. */
  day?: string;
  /** Set if it was begun after that day, or ended after the next. */
  archive?: boolean;
  feat: Feat;
  /** 0 for a lost game. Undefined for one without a yardstick. */
  stars?: number;
  /** Whether it stays out of statistics, streaks and progress. */
  practice: boolean;
  /** Such a game counts, but has one star at most, sets no best and is not ranked. */
  helped?: true;
  /** Undefined for a game that its statistics leave out. */
  standing?: Standing;
}

/** What a game says of its match. */
export interface Judgement {
  standing?: Standing;
  /** Default: the score, as points. */
  feat?: Feat;
  rating?: Rating;
}

/** What a match has come to. One that is left before its end is lost, and has no standing. */
export function resultOf(match: Match, { standing, feat, rating }: Judgement): Result {
  const { id, outcome, score, origin } = match;
  return {
    id,
    outcome: outcome === 'playing' ? 'lost' : outcome,
    score,
    seconds: Math.floor(match.elapsed / 100) / 10,
    day: origin.day,
    archive: origin.archive,
    feat: feat ?? { unit: 'points', value: score },
    stars: outcome === 'won' || outcome === 'finished' ? rating?.stars : 0,
    practice: !!origin.practice,
    standing: match.isOver ? standing : undefined,
  };
}

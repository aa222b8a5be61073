import type { Match } from './match.js';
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
  /** Whether it stays out of statistics, streaks and progress. */
  practice: boolean;
  /** Undefined for a game that its statistics leave out, such as one played with help. */
  standing?: Standing;
}

/** What a match has come to. One that is left before its end is lost, and has no standing. */
export function resultOf(
  match: Match,
  standingOf: (state: unknown) => Standing | undefined,
): Result {
  const { id, outcome, score, origin } = match;
  return {
    id,
    outcome: outcome === 'playing' ? 'lost' : outcome,
    score,
    seconds: Math.floor(match.elapsed / 100) / 10,
    day: origin.day,
    practice: !!origin.practice,
    standing: match.isOver ? standingOf(match.state) : undefined,
  };
}

import type { Difficulty, MarblesState, Puzzle } from './types.js';

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'brainstorm', 'training'] as const;

const EXTRA_PERCENT = { easy: 20, normal: 10, hard: 5 };
const LEVEL_BONUS = { easy: 500, normal: 1000, hard: 2000, brainstorm: 5000, training: 0 };
/** A move left earns a twentieth of the level bonus, and a second left a hundredth. */
const MOVES_PER_BONUS = 20;
const SECONDS_PER_BONUS = 100;
const CHAPTERS_WITH_EXTRA = 5;

export function allowanceOf(
  { limit, chapter = 0, timed }: Puzzle,
  difficulty: Difficulty,
): number | null {
  if (difficulty === 'training') return null;
  if (timed || difficulty === 'brainstorm') return limit;
  const share = EXTRA_PERCENT[difficulty] * Math.max(0, CHAPTERS_WITH_EXTRA - chapter);
  const moves = limit + Math.ceil((limit * share) / 100);
  return moves + (moves % 2);
}

/** The moves or seconds that are left. */
export function leftOver({ allowance, timed, seconds, moves }: MarblesState): number {
  return (allowance ?? Infinity) - (timed ? seconds : moves);
}

export function scoreOf(state: MarblesState): number {
  if (state.outcome !== 'won' || state.helped || state.allowance === null) return 0;
  const bonus = LEVEL_BONUS[state.difficulty];
  return bonus + leftOver(state) * (bonus / (state.timed ? SECONDS_PER_BONUS : MOVES_PER_BONUS));
}

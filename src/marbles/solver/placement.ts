import type { Random } from '../../core/random.js';
import { cellsMatching, marblesOf } from '../rules/tiles.js';
import type { Cell, Push, Puzzle } from '../rules/types.js';
import { idleKinds } from './needed-tiles.js';
import { solveMarbles } from './solve.js';

const TRIALS_PER_CLIMB = 60;
/** An idle kind of tile is nearly as bad as a move too few. */
const IDLE_PENALTY = 0.9;

export interface SolvedPuzzle extends Puzzle {
  /** A shortest solution. It has `limit` pushes. */
  solution: Push[];
}

export interface Trial {
  /** How far it is from what was wanted: 0 is a finished level. */
  gap: number;
  /** The solver's work. */
  steps: number;
  /** Set if a shortest solution was proven. */
  level?: SolvedPuzzle;
}

function withMarbles(draft: Puzzle, cells: Cell[]): Puzzle {
  const rows = draft.map.map((row) => [...row]);
  marblesOf(draft.figure).forEach(({ kind }, index) => {
    rows[cells[index].y][cells[index].x] = kind;
  });
  return { ...draft, map: rows.map((row) => row.join('')) };
}

function judge(puzzle: Puzzle, maxSteps: number): Trial {
  const options = { maxSteps, maxMoves: puzzle.limit + 1, seconds: Infinity };
  const { optimal, solution, steps } = solveMarbles(puzzle, options);
  if (!optimal || !solution) return { gap: Infinity, steps };
  const gap =
    Math.abs(solution.length - puzzle.limit) ||
    idleKinds(puzzle, solution, maxSteps).length * IDLE_PENALTY;
  return { gap, steps, level: { ...puzzle, limit: solution.length, solution } };
}

/**
 * Tries places for the figure's marbles on an empty map, without end, aiming at an optimum of
 * `draft.limit`. It climbs by moving one marble at a time, and now and then starts afresh.
 */
export function* placements(
  draft: Puzzle,
  random: Random,
  stepsPerTrial: number,
): Generator<Trial, never, void> {
  const floor = cellsMatching(draft.map, / /);
  const { length } = marblesOf(draft.figure);
  let best: { gap: number; cells: Cell[] } | undefined;
  for (let count = 0; ; count++) {
    if (count % TRIALS_PER_CLIMB === 0) best = undefined;
    const kept: Cell[] = best?.cells ?? random.shuffled(floor).slice(0, length);
    const [free] = random.shuffled(floor.filter((cell) => !kept.includes(cell)));
    const cells = kept.with(random.below(length), free);
    const trial = judge(withMarbles(draft, cells), stepsPerTrial);
    if (trial.level && trial.gap <= (best?.gap ?? Infinity)) best = { gap: trial.gap, cells };
    yield trial;
  }
}

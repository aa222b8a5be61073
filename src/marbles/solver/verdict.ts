import { marbles } from '../rules/marbles.js';
import { slide } from '../rules/slide.js';
import { kindOf, pointing, tileAt } from '../rules/tiles.js';
import type { Board, Push, Puzzle } from '../rules/types.js';
import type { MarblesSolution } from './solve.js';

/** What a search has found out about a level. */
export type Findings = Pick<MarblesSolution, 'moves' | 'lowerBound'> & { impossible?: boolean };

export type Verdict = 'winnable' | 'unsolvable' | 'over-limit' | 'too-fast' | 'undecided';

/** A time limit is held against one push a second, which leaves no time to think. */
export function verdictOn({ limit, timed }: Puzzle, findings: Findings): Verdict {
  if (findings.impossible) return 'unsolvable';
  if (findings.moves && findings.moves <= limit) return 'winnable';
  if (findings.lowerBound <= limit) return 'undecided';
  return timed ? 'too-fast' : 'over-limit';
}

export function cannotBeWon(verdict: Verdict): boolean {
  return verdict !== 'winnable' && verdict !== 'undecided';
}

function turnsOf(board: Board, push: Push): number {
  const entered = slide(board, push, push.direction)!.path.slice(1);
  const arrows = entered
    .map((cell) => tileAt(board.tiles, cell))
    .filter((tile) => kindOf(tile) === 'arrow');
  const directions = [push.direction, ...arrows.map(pointing)];
  return arrows.filter((_, index) => directions[index] !== directions[index + 1]).length;
}

/** The moves that LMarbles charges for a solution: one for each push, and one for each turn at an arrow. */
export function movesInLMarbles(puzzle: Puzzle, solution: Push[]): number {
  let state = marbles.start({ puzzle, difficulty: 'training' }, '');
  let moves = 0;
  for (const push of solution) {
    moves += 1 + turnsOf(state, push);
    state = marbles.play(state, push);
  }
  return moves;
}

/** What LMarbles charges, if the solution keeps to the limit here but not there. */
export function excessInLMarbles(puzzle: Puzzle, solution: Push[] | null): number | undefined {
  if (puzzle.timed || !solution || solution.length > puzzle.limit) return undefined;
  const moves = movesInLMarbles(puzzle, solution);
  return moves > puzzle.limit ? moves : undefined;
}

import type { Push, Puzzle } from '../marbles/rules/types.js';
import type { MarblesProgress, MarblesSolution } from '../marbles/solver/solve.js';
import { excessInLMarbles, verdictOn } from '../marbles/solver/verdict.js';

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

function pushes(count: number): string {
  return counted(count, 'push', 'pushes');
}

function limitOf({ limit, timed }: Puzzle): string {
  return `its limit of ${counted(limit, timed ? 'second' : 'move')}`;
}

export function describeProgress({ moves, lowerBound }: MarblesProgress): string {
  return `${moves ? pushes(moves) : 'no solution found'}, and at least ${lowerBound} needed`;
}

/** Why a level cannot be won, if that is proven. It follows the level's name. */
export function limitFault(puzzle: Puzzle, result: MarblesSolution): string | undefined {
  const needed = `${result.optimal ? '' : 'at least '}${pushes(result.lowerBound)}`;
  const tooTight = `cannot be won within ${limitOf(puzzle)}: it needs ${needed}`;
  return {
    unsolvable: 'cannot be solved',
    'over-limit': tooTight,
    'too-fast': `${tooTight}, more than one a second`,
    undecided: undefined,
    winnable: undefined,
  }[verdictOn(puzzle, result)];
}

export function lmarblesNote(puzzle: Puzzle, solution: Push[] | null): string | undefined {
  const moves = excessInLMarbles(puzzle, solution);
  if (!moves) return undefined;
  return `LMarbles also charges for turns at arrows. There the solution takes ${moves} moves, more than ${limitOf(puzzle)}.`;
}

function remarkOn(puzzle: Puzzle, result: MarblesSolution): string | undefined {
  const verdict = verdictOn(puzzle, result);
  if (verdict === 'winnable') return lmarblesNote(puzzle, result.solution);
  if (verdict === 'undecided') return `No solution within ${limitOf(puzzle)} was found.`;
  return `It ${limitFault(puzzle, result)}.`;
}

export function describeResult(level: number, puzzle: Puzzle, result: MarblesSolution): string {
  const { solution, optimal, impossible } = result;
  if (impossible) return `Level ${level}: cannot be solved`;
  const found = optimal ? `${pushes(solution!.length)}, proven shortest` : describeProgress(result);
  const way = solution?.map(({ x, y, direction }) => `${x},${y} ${direction}`).join('; ');
  return [`Level ${level}: ${found}`, way, remarkOn(puzzle, result)].filter(Boolean).join('\n  ');
}

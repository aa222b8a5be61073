import { ParlourError } from '../../core/errors.js';
import { marbles } from '../rules/marbles.js';
import { kindOf, type TileKind } from '../rules/tiles.js';
import type { Push, Puzzle } from '../rules/types.js';
import { solveMarbles, type MarblesSolution } from './solve.js';

const SPECIAL_KINDS: TileKind[] = ['arrow', 'gate', 'teleport', 'crumbling'];

function replacing(puzzle: Puzzle, kind: TileKind, letter: string): Puzzle {
  const swap = (tile: string): string => (kindOf(tile) === kind ? letter : tile);
  return { ...puzzle, map: puzzle.map.map((row) => [...row].map(swap).join('')) };
}

export function isSolvedBy(puzzle: Puzzle, solution: Push[]): boolean {
  try {
    const start = marbles.start({ puzzle, difficulty: 'training' }, '');
    return solution.reduce(marbles.play, start).outcome === 'won';
  } catch (error) {
    if (error instanceof ParlourError) return false;
    throw error;
  }
}

/**
 * The kinds of special tile that a level has but does not need. It needs a kind if, with walls in
 * its place, there is no solution within the limit, and with floor in its place `solution` fails
 * or is no longer the shortest.
 */
export function idleKinds(puzzle: Puzzle, solution: Push[], maxSteps = Infinity): TileKind[] {
  const present = new Set([...puzzle.map.join('')].map(kindOf));
  const solve = (changed: Puzzle, maxMoves: number): MarblesSolution =>
    solveMarbles(changed, { maxMoves, maxSteps, seconds: Infinity });
  const actsAsFloor = (kind: TileKind): boolean => {
    const plain = replacing(puzzle, kind, ' ');
    return isSolvedBy(plain, solution) && !solve(plain, puzzle.limit - 1).solution;
  };
  const actsAsWall = (kind: TileKind): boolean =>
    !solve(replacing(puzzle, kind, 'a'), puzzle.limit).impossible;
  return SPECIAL_KINDS.filter(
    (kind) => present.has(kind) && (actsAsWall(kind) || actsAsFloor(kind)),
  );
}

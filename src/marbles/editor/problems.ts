import { findFigure } from '../rules/figure.js';
import { boardOf, cellsMatching, marblesOf } from '../rules/tiles.js';
import type { Puzzle } from '../rules/types.js';
import { relaxedDistances } from '../solver/distances.js';
import { Maze } from '../solver/maze.js';
import { placesOf } from '../solver/places.js';

export interface Problem {
  key: 'emptyFigure' | 'fewMarbles' | 'loneTeleport' | 'noRoom' | 'formed';
  values?: Record<string, string | number>;
  /** The letter of the tiles at fault. */
  tile?: string;
  /** Whether a levelset file cannot hold the level. */
  fatal?: boolean;
}

const known = new WeakMap<Puzzle, Problem[]>();

function countOf(rows: string[], tile: string): number {
  return rows.join('').split(tile).length - 1;
}

function* fatalProblems({ map, figure }: Puzzle): Generator<Problem> {
  const kinds = new Set(marblesOf(figure).map(({ kind }) => kind));
  if (!kinds.size) yield { key: 'emptyFigure' };
  for (const kind of kinds) {
    const [needed, present] = [countOf(figure, kind), countOf(map, kind)];
    if (needed > present)
      yield { key: 'fewMarbles', values: { kind, needed, present }, tile: kind };
  }
  for (const tile of new Set(cellsMatching(map, /[w-z]/).map(({ kind }) => kind))) {
    if (countOf(map, tile) === 2) continue;
    yield { key: 'loneTeleport', values: { name: tile.toUpperCase() }, tile };
  }
}

function findProblems(puzzle: Puzzle): Problem[] {
  const fatal = [...fatalProblems(puzzle)].map((problem) => ({ ...problem, fatal: true }));
  if (fatal.length) return fatal;
  const position = { ...boardOf(puzzle.map), figure: puzzle.figure };
  if (findFigure(position.marbles, position.figure)) return [{ key: 'formed' }];
  const maze = new Maze(position);
  return placesOf(maze, relaxedDistances(maze)).length ? [] : [{ key: 'noRoom' }];
}

/** What is wrong with a level, as far as that shows without a search. */
export function problemsOf(puzzle: Puzzle): Problem[] {
  if (!known.has(puzzle)) known.set(puzzle, findProblems(puzzle));
  return known.get(puzzle)!;
}

export function fatalProblemOf(puzzle: Puzzle): Problem | undefined {
  return problemsOf(puzzle).find(({ fatal }) => fatal);
}

import { isIntegerIn, quote } from '../../core/checks.js';
import { cellsMatching, kindOf, marblesOf } from './tiles.js';
import type { Puzzle } from './types.js';

export const SIZES = { map_w: [4, 13], map_h: [4, 14], fig_w: [2, 10], fig_h: [1, 10] } as const;
export const MAX_LEVELS = 100;
export const MAX_LIMIT = 100_000;

/** What is wrong with a level, and in which row of which part. */
export interface PuzzleFault {
  reason: string;
  part?: 'map' | 'figure';
  row?: number;
}

function isGrid(rows: unknown, maxWidth: number, maxHeight: number): boolean {
  return (
    Array.isArray(rows) &&
    isIntegerIn(rows.length, 1, maxHeight) &&
    rows.every((row) => typeof row === 'string' && row.length === rows[0].length) &&
    rows[0].length <= maxWidth
  );
}

function* mapFaults(map: string[]): Generator<PuzzleFault> {
  const cells = cellsMatching(map, /./s);
  for (const { kind: tile, x, y: row } of cells) {
    if (!kindOf(tile)) {
      yield { reason: `Unknown tile ${quote(tile)} in column ${x + 1}.`, part: 'map', row };
    }
    const count =
      kindOf(tile) === 'teleport' ? cells.filter(({ kind }) => kind === tile).length : 2;
    if (count !== 2) {
      const cause = count === 1 ? 'has no twin' : `stands ${count} times, not twice`;
      yield { reason: `The teleport "${tile}" ${cause}.`, part: 'map', row };
    }
  }
}

function* figureFaults({ map, figure }: Puzzle): Generator<PuzzleFault> {
  const part = 'figure';
  for (const { kind, y: row } of cellsMatching(figure, /[^\d .]/)) {
    yield { reason: `Unknown tile ${quote(kind)}: a figure holds digits and spaces.`, part, row };
  }
  const wanted = marblesOf(figure);
  if (!wanted.length) yield { reason: 'The figure has no marble.', part, row: 0 };
  for (const { kind, y: row } of wanted) {
    const [needed, present] = [figure, map].map((rows) => rows.join('').split(kind).length - 1);
    if (needed > present) {
      const reason = `The figure needs ${needed} of marble ${kind}, but the map has ${present}.`;
      yield { reason, part, row };
    }
  }
}

/** Checks a level from any source: a file, a record or a link. */
export function* puzzleFaults(puzzle: Puzzle): Generator<PuzzleFault> {
  if (!isGrid(puzzle?.map, SIZES.map_w[1], SIZES.map_h[1]) || !isGrid(puzzle.figure, 10, 10)) {
    yield { reason: 'A puzzle has a map of up to 13 × 14 and a figure of up to 10 × 10 tiles.' };
    return;
  }
  if (!isIntegerIn(puzzle.limit, 1, MAX_LIMIT) || !isIntegerIn(puzzle.chapter ?? 0, 0, 9)) {
    yield { reason: `A puzzle has a limit from 1 to ${MAX_LIMIT} and a chapter from 0 to 9.` };
  }
  yield* mapFaults(puzzle.map);
  yield* figureFaults(puzzle);
}

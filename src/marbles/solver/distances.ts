import { NONE, type Maze } from './maze.js';

/** A distance, or a sum of them, that stands for "never". */
export const FAR = 20_000;

/** The cells that one push may reach if the marble can stop anywhere and ignore any teleport. */
function reachOf({ ahead, pushable, turns, twins }: Maze, start: number): number[] {
  const headings = new Set([0, 1, 2, 3].map((way) => start * 4 + way).filter((at) => pushable[at]));
  for (const heading of headings) {
    const next = ahead[heading];
    if (next === NONE) continue;
    const direction = turns[next] === NONE ? heading % 4 : turns[next];
    headings.add(next * 4 + direction);
    if (twins[next] !== NONE) headings.add(twins[next] * 4 + direction);
  }
  return [...new Set([...headings].map((heading) => heading >> 2))];
}

/** The pushes that a lone marble needs in that relaxed game, at `from * cells + to`. */
export function relaxedDistances(maze: Maze): Uint16Array {
  const { length } = maze.cells;
  const reaches = maze.cells.map((_, cell) => reachOf(maze, cell));
  const distances = new Uint16Array(length * length).fill(FAR);
  for (let from = 0; from < length; from++) {
    const row = distances.subarray(from * length);
    const queue = [from];
    row[from] = 0;
    for (const cell of queue) {
      for (const next of reaches[cell]) {
        if (row[next] !== FAR) continue;
        row[next] = row[cell] + 1;
        queue.push(next);
      }
    }
  }
  return distances;
}

import { STEPS } from '../../core/directions.js';
import { range } from '../../core/lists.js';
import type { Random } from '../../core/random.js';
import { cellsMatching } from '../rules/tiles.js';
import type { Cell } from '../rules/types.js';

const CELLS_PER_WALL_PAIR = 13;
const MIRRORED: Record<string, string> = { l: 'r', r: 'l', L: 'R', R: 'L' };
const TURNED: Record<string, string> = { ...MIRRORED, u: 'd', d: 'u', U: 'D', D: 'U' };

export function pick<Item>(random: Random, items: ArrayLike<Item>): Item {
  return items[random.below(items.length)];
}

/** A room with bevelled corners, walled in. */
function drawRoom(width: number, height: number, bevel: number): string[][] {
  return range(height).map((y) =>
    range(width).map((x) => {
      const [across, down] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
      if (across + down < bevel) return '.';
      return across && down && across + down > bevel + 1 ? ' ' : 'a';
    }),
  );
}

function isConnected(map: string[]): boolean {
  const open = cellsMatching(map, /[^abc.]/);
  const reached = new Set<Cell>([open[0]]);
  for (const { x, y } of reached) {
    for (const [across, down] of Object.values(STEPS)) {
      const neighbour = open.find((cell) => cell.x === x + across && cell.y === y + down);
      if (neighbour) reached.add(neighbour);
    }
  }
  return reached.size === open.length;
}

/** A symmetrical map without marbles. It gets a pair of tiles from each text in `specials`. */
export function drawMap(
  random: Random,
  width: number,
  height: number,
  specials: string[],
): string[] {
  const rows = drawRoom(width, height, random.below(3));
  const isTurned = random.below(2) === 0;
  const text = (): string[] => rows.map((row) => row.join(''));
  const putPair = (letter: string, margin: number): void => {
    const isFree = ({ x, y }: Cell): boolean =>
      x > margin && x * 2 < width - 1 + (margin ? 0 : 1) && y > margin && y < height - 1 - margin;
    const cell = pick(random, cellsMatching(text(), / /).filter(isFree));
    rows[cell.y][cell.x] = letter;
    rows[isTurned ? height - 1 - cell.y : cell.y][width - 1 - cell.x] =
      (isTurned ? TURNED : MIRRORED)[letter] ?? letter;
  };
  for (const letters of specials) putPair(pick(random, letters), 1);
  const pairs = Math.round(cellsMatching(text(), / /).length / CELLS_PER_WALL_PAIR);
  for (const index of range(pairs)) putPair(index ? 'b' : 'c', 0);
  return isConnected(text()) ? text() : drawMap(random, width, height, specials);
}

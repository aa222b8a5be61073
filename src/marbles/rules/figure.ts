import { marblesOf } from './tiles.js';
import type { Marble } from './types.js';

/** The marbles that form the figure, if any do. */
export function findFigure(marbles: Marble[], figure: string[]): Marble[] | undefined {
  const wanted = marblesOf(figure);
  for (const anchor of marbles) {
    const [shiftX, shiftY] = [anchor.x - wanted[0].x, anchor.y - wanted[0].y];
    const found = marbles.filter((marble) =>
      wanted.some(
        ({ x, y, kind }) =>
          kind === marble.kind && x + shiftX === marble.x && y + shiftY === marble.y,
      ),
    );
    if (found.length === wanted.length) return found;
  }
  return undefined;
}
